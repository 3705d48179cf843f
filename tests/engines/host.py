"""A person at the built site, through Selenium. There is no fake clock here: time is real."""

import time

from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 90  # Seconds. Python starts slowly on a busy machine.
# The app ignores a tap that comes straight after another, or after a change of screen.
BETWEEN_TAPS = 0.6

NAMED = """
const [selector, name] = arguments;
const nameOf = each => each.getAttribute("aria-label") ??
    (document.getElementById(each.getAttribute("aria-labelledby")) ?? each).textContent.trim();
return [...document.querySelectorAll(selector)].find(each =>
    each.getClientRects().length && !each.disabled && nameOf(each) === name);
"""
# WebKit's driver has no console log. Python's tracebacks arrive through console.error.
WATCH_ERRORS = """
const errors = window.testErrors = [], log = console.error;
console.error = (...parts) => { errors.push(parts.join(" ")); log(...parts) };
addEventListener("error", event => errors.push(event.message));
addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", event =>
    errors.push(`${event.violatedDirective} blocked ${event.blockedURI}`));
"""


class Host:
    def __init__(self, driver, server):
        self.driver = driver
        self.server = server

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, [StaleElementReferenceException])
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"Waited for {what}. The page says:\n{self.text}") from None

    def load(self):
        self.driver.get(self.server.url)
        self.driver.execute_script(WATCH_ERRORS)
        self.until(lambda: self._select("html[data-ready]"), "Python to start")
        return self

    def reload_offline(self):
        worker = "return navigator.serviceWorker.getRegistration().then(r => r?.active?.state)"
        self.until(lambda: self.driver.execute_script(worker) == "activated", "the precache")
        self.server.stop()
        self.check_no_errors()
        # Firefox's `refresh` goes past the service worker.
        self.driver.get("about:blank")
        return self.load()

    def check_no_errors(self):
        assert self.driver.execute_script("return testErrors") == []

    def _select(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def _named(self, selector, name):
        return self.until(lambda: self.driver.execute_script(NAMED, selector, name), f"“{name}”")

    def _field(self, label):
        return self.driver.find_element(By.ID, self._named("label", label).get_attribute("for"))

    @property
    def text(self):
        return self.driver.execute_script("return document.body.innerText")

    def sees(self, text):
        self.until(lambda: text in self.text, f"“{text}”")
        return self

    def on(self, screen):
        self.until(lambda: self._select(f"html[data-screen='{screen}']"), f"the {screen} screen")
        return self

    def _settle(self):
        time.sleep(BETWEEN_TAPS)
        self.until(lambda: not self._select(".flash"), "the flash to pass")

    def tap(self, *names):
        for name in names:
            self._named("button, label", name)
            self._settle()
            self._named("button, label", name).click()
        return self

    def write(self, label, text):
        self._field(label).send_keys(text)
        return self

    def paste(self, label, text):
        self._field(label)
        self._settle()
        self._field(label).click()
        self.driver.execute_script("document.execCommand('insertText', false, arguments[0])", text)
        return self

    def choose(self, label, option):
        Select(self._field(label)).select_by_visible_text(option)
        return self

    def add_players(self, names):
        return self.write("Player names", names).tap("Add")

    def all(self, test_id):
        found = self._select(f"[data-testid='{test_id}']")
        return [each.get_property("textContent") for each in found]

    def one(self, test_id):
        return self.until(lambda: self.all(test_id), test_id)[0]

    @property
    def scores(self):
        return [int(score) for score in self.all("score")]
