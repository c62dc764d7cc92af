"""Headless Firefox on pages from disk, for the checks that only run scripts. Debian has no driver
for it, so this speaks WebDriver BiDi to the browser that it starts."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import websocket
from browser import READ_BOARD, expect

# With no proxy that answers, the browser's own services reach nothing.
PREFERENCES = """user_pref("network.proxy.type", 2);
user_pref("network.proxy.autoconfig_url", "data:,");
user_pref("network.proxy.failover_direct", false);
user_pref("network.dns.disabled", true);
"""


class Firefox:
    def __init__(self, socket):
        self.socket, self.events, self.calls = socket, [], 0
        self.call("session.new", capabilities={})
        self.context = self.call("browsingContext.create", type="tab")["context"]
        self.call("session.subscribe", events=["log.entryAdded", "network.beforeRequestSent"],
                  contexts=[self.context])

    def call(self, method, **parameters):
        self.calls += 1
        self.socket.send(json.dumps({"id": self.calls, "method": method, "params": parameters}))
        while (message := json.loads(self.socket.recv())).get("id") != self.calls:
            self.events.append(message["params"])
        expect(message["type"] == "success", message)
        return message["result"]

    @contextmanager
    def visit(self, page: Path) -> Iterator[None]:
        address = page.resolve().as_uri()
        self.events.clear()
        self.call("browsingContext.navigate", context=self.context, url=address, wait="complete")
        try:
            yield
            self.run("return 0")
            logged = [event["text"] for event in self.events if "level" in event]
            expect(not logged, f"the console says {logged}")
            requests = {event["request"]["url"] for event in self.events if "request" in event}
            fetched = {url for url in requests if not url.startswith("data:")}
            expect(fetched <= {address}, f"the page asked for {fetched}")
        except AssertionError as fault:
            raise AssertionError(f"{page.name}, in Firefox: {fault}") from fault

    def run(self, script, *arguments):
        call = f"(async function() {{ {READ_BOARD}{script} }})(...{json.dumps(arguments)})"
        answer = self.call("script.evaluate", target={"context": self.context}, awaitPromise=True,
                           expression=f"{call}.then(value => JSON.stringify(value ?? null))")
        expect(answer["type"] == "success", answer.get("exceptionDetails", {}).get("text"))
        return json.loads(answer["result"]["value"])

    def text(self, selector) -> str:
        return self.run("return document.querySelector(arguments[0]).textContent", selector)

    def board(self):
        return self.run("return readBoard()")

    def become_phone(self, width):
        self.call("browsingContext.setViewport", context=self.context,
                  viewport={"width": width, "height": 740})


@contextmanager
def open_firefox() -> Iterator[Firefox]:
    program = shutil.which("firefox-esr")
    expect(program, "firefox-esr is missing; run `tools/setup.sh test`")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(PREFERENCES)
        command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True,
                              env={"HOME": profile}) as browser:
            try:
                address = next(found[0] for line in browser.stderr
                               if (found := re.search(r"ws://\S+", line)))
                yield Firefox(websocket.create_connection(
                    f"{address}/session", timeout=120, suppress_origin=True, http_no_proxy=["*"]))
            finally:
                browser.terminate()
