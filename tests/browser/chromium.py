"""Finds a Chromium for Playwright to drive. Run as a script, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# The same engine without the browser's own pages, in which the tests take a third less time.
SHELL = "chromium-headless-shell"
# A test's page closes before optimising the interpreter could repay a quarter of its CPU time.
NO_OPTIMISER = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


def find(playwright: Playwright) -> str | None:
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch_options(playwright: Playwright) -> dict:
    path = find(playwright)
    if path is None:
        raise RuntimeError("There is no Chromium on PATH. `make browser` installs one.")
    return {"executable_path": path, "args": ["--disable-background-networking"]}


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(**launch_options(playwright))


def launch_for_tests(playwright: Playwright, *, long_lived: bool = False) -> Browser:
    options = launch_options(playwright)
    options["executable_path"] = shutil.which(SHELL) or options["executable_path"]
    if not long_lived:
        options["args"].append(NO_OPTIMISER)
    return playwright.chromium.launch(**options)


def install(playwright: Playwright) -> None:
    commands = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    if shutil.which("apt-get"):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        commands += [[*apt, "update"], [*apt, "install", "--yes", "chromium", SHELL]]
    for command in commands:
        if find(playwright):
            return
        print("Installing a browser:", *command, flush=True)
        if shutil.which(command[0]):
            subprocess.run(command, check=False)
    if not find(playwright):
        sys.exit("Could not install a browser. Put Chromium or Chrome on PATH and try again.")


if __name__ == "__main__":
    with sync_playwright() as started:
        install(started)
