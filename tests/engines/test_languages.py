"""Another language, which the page keeps in a cache of its own."""

from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

READY_IN = "return document.getElementById('offline').textContent && document.documentElement.lang"


def test_a_chosen_language_is_ready_offline(host):
    def ready_in_german():
        return host.driver.execute_script(READY_IN) == "de"

    select = host.driver.find_element(By.CSS_SELECTOR, "[data-testid=language]")
    Select(select).select_by_value("de")
    host.until(ready_in_german, "German")
    host.reload_offline().until(ready_in_german, "German, offline")
