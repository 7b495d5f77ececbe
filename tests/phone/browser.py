"""Headless Chromium at the size of a phone, by the little of WebDriver that is needed. All traffic is on loopback."""
import base64
import contextlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import urllib.error
import urllib.request

OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@contextlib.contextmanager
def running(*command):
    with tempfile.TemporaryDirectory() as home:
        settings = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home,
                    "XDG_RUNTIME_DIR": home, "LANGUAGE": "en"}
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                              env=os.environ | settings) as process:
            try:
                yield process
            finally:
                process.terminate()


@contextlib.contextmanager
def browser_for(folder):
    """Screenshots go into the folder."""
    with running("chromedriver", "--port=0") as driver:
        port = next(found[1] for line in driver.stdout if (found := re.search(r"successfully on port (\d+)", line)))
        browser = Browser(port, folder)
        try:
            yield browser
        finally:
            browser.call("", method="DELETE")


class Browser:
    def __init__(self, port, folder):
        options = {"binary": shutil.which("chromium"), "args": FLAGS + ["--no-sandbox"] * (os.geteuid() == 0)}
        self.folder = folder
        self.root = f"http://127.0.0.1:{port}/session"
        session = self.call("", {"capabilities": {"alwaysMatch": {"goog:chromeOptions": options}}})
        self.root += "/" + session["sessionId"]

    def call(self, route, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        with OPENER.open(urllib.request.Request(self.root + route, data, method=method)) as reply:
            return json.load(reply)["value"]

    def devtools(self, command, **parameters):
        self.call("/goog/cdp/execute", {"cmd": command, "params": parameters})

    def evaluate(self, expression):
        return self.call("/execute/sync", {"script": "return " + expression, "args": []})

    def resize(self, width, height):
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=2,
                      mobile=True)

    def element(self, selector):
        found = self.call("/element", {"using": "css selector", "value": selector})
        return "/element/" + next(iter(found.values()))

    def text(self, selector):
        return self.call(self.element(selector) + "/text")

    def until(self, holds, complaint):
        for _ in range(600):
            with contextlib.suppress(urllib.error.HTTPError):
                if holds():
                    return
            time.sleep(0.025)
        self.photograph("failure")
        raise AssertionError(f"{complaint}. The page says {self.text('body')!r}")

    def click(self, selector):
        self.until(lambda: self.call(self.element(selector) + "/click", {}) is None, f"No {selector} to click")

    def tap(self, x, y):
        for kind in ["mousePressed", "mouseReleased"]:
            self.devtools("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def expect(self, selector, pattern):
        self.until(lambda: re.search(pattern, self.text(selector)), f"{selector} does not say {pattern!r}")

    def photograph(self, name):
        (self.folder / f"{name}.png").write_bytes(base64.b64decode(self.call("/screenshot")))
