"""Starts each engine with a fresh profile."""

import os
from pathlib import Path

from selenium import webdriver

from engines.programs import find, mini_browser

# Selenium would otherwise download drivers and report its use.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def webkit(profile: Path):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = mini_browser()
    options.add_argument("--automation")
    folders = {f"XDG_{kind}_HOME": str(profile / kind) for kind in ("CACHE", "CONFIG", "DATA")}
    service = webdriver.WebKitGTKService(find("WebKitWebDriver"), env=os.environ | folders)
    return webdriver.WebKitGTK(options=options, service=service)


def firefox(profile: Path):
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox")
    options.add_argument("--headless")
    arguments = ["--profile-root", str(profile)]
    service = webdriver.FirefoxService(find("geckodriver"), service_args=arguments)
    return webdriver.Firefox(options=options, service=service)
