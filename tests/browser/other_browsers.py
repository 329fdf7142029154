"""Firefox and WebKit as the system installs them, driven by Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tools.player import Player

BOOT_SECONDS = 90


def program(*names, source):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"--all-browsers needs {names[0]}: {source}", pytrace=False)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr", source="https://firefox.com")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # No test may reach a real service.
    driver = program("geckodriver", source="https://github.com/mozilla/geckodriver/releases")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit():
    driver = program("WebKitWebDriver", source="apt-get install webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    places = map(str, sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.binary_location = program("MiniBrowser", *places, source="it comes with WebKitGTK")
    options.add_argument("--automation")
    with virtual_display() as display:
        service = webdriver.WebKitGTKService(driver, env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


@contextmanager
def virtual_display():
    """WebKitGTK has no headless mode."""
    xvfb = program("Xvfb", source="apt-get install xvfb")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class SeleniumPlayer(Player):
    def __init__(self, browser):
        self.browser = browser

    def evaluate(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def press(self, key):
        webdriver.ActionChains(self.browser).send_keys(
            Keys.RETURN if key == "Enter" else key
        ).perform()

    def tap_at(self, x, y):
        actions = ActionBuilder(self.browser, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def wait(self):
        """What is awaited may have happened already, so it is no fault if nothing changes."""
        view = self.look()
        with suppress(TimeoutException):
            self.wait_until(lambda: self.look() != view, seconds=2)

    def wait_until(self, condition, seconds=BOOT_SECONDS):
        WebDriverWait(self.browser, seconds, poll_frequency=0.2).until(lambda _: condition())

    def wait_for(self, milestone):
        """`ready`, `offline-ready` or `snapshot-ready`."""
        query = f"document.querySelector('html[data-{milestone}]') !== null"
        self.wait_until(lambda: self.evaluate(query))
