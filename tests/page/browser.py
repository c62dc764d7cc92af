"""Headless Chromium on pages from disk. Leaving a page fails if it logged or fetched anything."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync",
         "--host-resolver-rules=MAP * ~NOTFOUND", "--window-size=1200,1400"]
READ_BOARD = (Path(__file__).parent / "board.js").read_text()


def expect(condition, fault):
    if not condition:
        raise AssertionError(fault)


class Browser:
    def __init__(self, driver):
        self.driver = driver

    @contextmanager
    def visit(self, page: Path) -> Iterator[None]:
        address = page.resolve().as_uri()
        self.requests()
        self.driver.get(address)
        try:
            yield
            logged = self.driver.get_log("browser")
            expect(not logged, f"the console says {logged}")
            requests = self.requests()
            expect(requests == {address}, f"the page asked for {requests}")
        except (AssertionError, WebDriverException) as fault:
            raise AssertionError(f"{page.name}: {fault}") from fault

    def requests(self) -> set[str]:
        """The addresses asked for since the last call, less those of the browser's own pages."""
        events = [json.loads(entry["message"])["message"]
                  for entry in self.driver.get_log("performance")]
        return {event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"
                and not event["params"]["documentURL"].startswith(("chrome", "data:"))}

    def run(self, script, *arguments):
        """The script may call the functions of board.js."""
        return self.driver.execute_script(READ_BOARD + script, *arguments)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector) -> str:
        return self.run("return document.querySelector(arguments[0]).textContent", selector)

    def cell(self, number):
        return self.run("return cells[arguments[0]]", number)

    def board(self):
        return self.run("return readBoard()")

    def focused(self) -> int:
        """The number of the cell with the focus, or -1."""
        return self.run("return cells.indexOf(document.activeElement)")

    def press(self, keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(keys).perform()

    def centre(self, element):
        return self.run("arguments[0].scrollIntoView({block: 'center'});"
                        "const box = arguments[0].getBoundingClientRect();"
                        "return {x: box.x + box.width / 2, y: box.y + box.height / 2}", element)

    def click(self, element, count=1):
        """`count` is 2 for the second click of a double one."""
        point = {**self.centre(element), "button": "left", "clickCount": count}
        for kind in ("mousePressed", "mouseReleased"):
            self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", {"type": kind, **point})

    def tap(self, element):
        """Waits for the click, which the browser makes of a touch a little later."""
        self.run("window.tapped = new Promise("
                 "done => addEventListener('click', () => done(), {once: true}))")
        for kind, points in (("touchStart", [self.centre(element)]), ("touchEnd", [])):
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent",
                                        {"type": kind, "touchPoints": points})
        self.run("return window.tapped")

    def become_phone(self, width):
        self.driver.execute_cdp_cmd(
            "Emulation.setDeviceMetricsOverride",
            {"width": width, "height": 740, "deviceScaleFactor": 1, "mobile": True})
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})


@contextmanager
def open_browser() -> Iterator[Browser]:
    program = shutil.which("chromedriver")
    expect(program, "chromedriver is missing; run `tools/setup.sh test`")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        options = webdriver.ChromeOptions()
        for flag in [*FLAGS, f"--user-data-dir={profile}"]:
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.ignore_local_proxy_environment_variables()
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        driver = webdriver.Chrome(service=Service(program), options=options)
        try:
            yield Browser(driver)
        finally:
            driver.quit()
