"""What `make web` wrote, a plain web server for the site, and ways to use either in Chromium."""

import base64
import json
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from editor_browser import settle, square
from playwright.sync_api import expect

ROOT = Path(__file__).parent.parent
FILE, SITE = ROOT / "dist" / "cardgen.html", ROOT / "dist" / "web"
SUB_PATH = "/some%20school/maths/"
# Enough for a deck that can be played, with the area and perimeter of each.
FIGURES = {
    ((0, 0), (0, 1), (0, 2)): ("3", "8"),
    ((1, 1), (1, 2), (2, 2), (2, 1)): ("4", "8"),
    ((0, 0), (1, 0), (2, 0), (2, 1)): ("4", "10"),
    ((0, 0), (1, 0), (1, 1)): ("3", "8"),
}

_SEND = """async ({method, path, json, file}) => {
  const headers = {"X-Cardgen": "test", "Accept-Language": "en"};
  let body;
  if (file) (body = new FormData()).append("file", new Blob([Uint8Array.fromBase64(file.content)]), file.name);
  else if (json) [body, headers["Content-Type"]] = [JSON.stringify(json), "application/json"];
  const response = await cardgen.send(path, {method, headers, body});
  return [response.status, (await response.bytes()).toBase64()];
}"""


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path[len(SUB_PATH) - 1 :] if path.startswith(SUB_PATH) else "/nowhere")

    def log_message(self, *ignored):
        pass


class StaticSite(ThreadingHTTPServer):
    """Serves a folder under a sub-path, with no special headers."""

    def __init__(self, folder=SITE):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def handle_error(self, request, address):
        """A page that is closed drops its downloads."""

    def stop(self):
        self.shutdown()
        self.server_close()


def send(page, method, path, body=None, file=None):
    """One request to the Python in the page. `file` is a name and bytes. Gives the status and the content."""
    file = file and {"name": file[0], "content": base64.b64encode(file[1]).decode()}
    status, content = page.evaluate(_SEND, {"method": method, "path": path, "json": body, "file": file})
    return status, base64.b64decode(content)


def ask(page, method, path, body=None):
    return json.loads(send(page, method, path, body)[1])


def wait_until_kept_offline(page):
    page.evaluate("""new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = () => resolve();
      if (navigator.serviceWorker.controller) resolve();
    })""")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def new_deck(page, title, *squares):
    page.get_by_role("button", name="New Périmaire deck").click()
    page.get_by_label("Title of the deck").fill(title)
    fill(page, *squares)


def fill(page, *squares):
    for row, column in squares:
        square(page, row, column).click()
    settle(page)


def expect_area(page, area):
    expect(page.locator("dd.area")).to_have_text(str(area))


def expect_own_decks(page, *patterns):
    expect(page.locator(".own li")).to_have_text([re.compile(pattern) for pattern in patterns])


def go_home(page):
    page.get_by_role("link", name="cardgen, home page").click()


def leaving_is_questioned(page):
    return not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
