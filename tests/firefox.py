"""An ordinary Firefox, driven over WebDriver BiDi. Playwright drives only a build of its own."""

import json
import re
import shutil
import subprocess
import time
from itertools import count

from websockets.sync.client import connect

PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")
_PATIENCE = 60


class Firefox:
    """With a new profile in `folder`, and working offline."""

    def __init__(self, folder, **preferences):
        self.downloads, profile, log = folder / "downloads", folder / "profile", folder / "firefox.log"
        self.downloads.mkdir(exist_ok=True)
        profile.mkdir(exist_ok=True)
        preferences |= {
            "browser.download.dir": str(self.downloads),
            "browser.download.folderList": 2,
            "browser.download.alwaysOpenPanel": False,
            "intl.accept_languages": "en-GB",
            "pdfjs.disabled": True,
        }
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
        (profile / "user.js").write_text("".join(lines))
        command = [PROGRAM, "--headless", "--offline", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
        with log.open("wb") as output:
            self._process = subprocess.Popen(command, stdout=output, stderr=output)
        self._ids = count()
        try:
            address = until(lambda: re.search(r"ws://\S+", log.read_text(errors="replace")))[0]
            self._socket = connect(f"{address}/session", max_size=None, proxy=None).__enter__()
            self.call("session.new", capabilities={})
        except BaseException:
            self.kill()
            raise

    def call(self, method, **parameters):
        self._socket.send(json.dumps({"id": (asked := next(self._ids)), "method": method, "params": parameters}))
        while (answer := json.loads(self._socket.recv(_PATIENCE))).get("id") != asked:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        tab = FirefoxTab(self, self.call("browsingContext.create", type="tab")["context"])
        tab.call("browsingContext.setViewport", viewport={"width": 1366, "height": 768})
        tab.call("browsingContext.navigate", url=url, wait="complete")
        return tab

    def downloaded(self, name):
        path = self.downloads / name
        until(lambda: path.exists() and path.stat().st_size and not any(self.downloads.glob("*.part")))
        return path

    def kill(self):
        if hasattr(self, "_socket"):
            self._socket.close()
        self._process.kill()
        self._process.wait()


class FirefoxTab:
    def __init__(self, firefox, context):
        self._firefox, self._context = firefox, context

    def call(self, method, **parameters):
        return self._firefox.call(method, context=self._context, **parameters)

    def find(self, selector, text=""):
        """Wait for an element that holds this text, and scroll to it."""
        script = f"""(() => {{
            const all = [...document.querySelectorAll({json.dumps(selector)})];
            const found = all.find((node) => node.textContent.includes({json.dumps(text)}));
            found?.scrollIntoView({{block: "nearest"}});
            return found;
        }})()"""
        try:
            return {"sharedId": until(lambda: self._evaluate(script).get("sharedId"))}
        except TimeoutError:
            raise AssertionError(f"No {selector} {text!r} in: {self.text('body')}") from None

    def text(self, selector):
        return self._evaluate(f"document.querySelector({json.dumps(selector)}).innerText")["value"]

    def click(self, selector, text=""):
        self.call("browsingContext.activate")
        origin = {"type": "element", "element": self.find(selector, text)}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        self._act("pointer", move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0})

    def type(self, selector, text):
        self.click(selector)
        self._evaluate("document.activeElement.select()")
        self._act("key", *({"type": kind, "value": char} for char in text for kind in ("keyDown", "keyUp")))

    def choose_file(self, path):
        self.call("input.setFiles", element=self.find("input[type=file]"), files=[str(path)])

    def address(self):
        return self._evaluate("location.href")["value"]

    def _act(self, kind, *actions):
        self.call("input.performActions", actions=[{"type": kind, "id": kind, "actions": actions}])

    def _evaluate(self, expression):
        target = {"context": self._context}
        answer = self._firefox.call("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return answer["result"]


def until(look):
    deadline = time.monotonic() + _PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.1)
    return found
