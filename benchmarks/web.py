"""The single file in Chromium: its size, its start beside a bare Pyodide's, and a stroke. Run `make web` first."""

import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from built_page import FILE, StaticSite  # noqa: E402
from editor_browser import LAPTOP, launch_chromium  # noqa: E402

RUNS, STROKES = 5, 40
TARGET_MB, TARGET_RATIO, TARGET_MS = 22, 1.8, 100

BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));'
BARE_PAGE = """<script>
  window.timed = new Promise((resolve) => {
    new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
  });
</script>"""
# Times are taken inside the page, from the start of its navigation.
WAIT = """window.until = (look) => new Promise((resolve) => {
  const again = () => (look() ? resolve(performance.now()) : setTimeout(again, 2));
  again();
});
window.settled = () => document.querySelector('.workspace[aria-busy="false"]');"""
START = """window.timed = (async () => {
  const home = await until(() => document.querySelector(".ready card-picture")?.shadowRoot.firstChild);
  const early = cardgen.page.started < 1;
  document.querySelector("button.way").click();
  return { home, early, usable: await until(() => document.querySelector('.workspace[aria-busy="false"] .square')) };
})();"""
STROKE = """() => { window.stroke = new Promise((resolve) => addEventListener("pointerdown", async ({ timeStamp }) => {
  resolve((await until(settled)) - timeStamp);
}, { once: true })) }"""


def timed(browser: Browser, url: str, script: str = "") -> object:
    with browser.new_context(viewport=LAPTOP, locale="en-GB") as context:
        page = context.new_page()
        page.add_init_script(script)
        page.goto(url, wait_until="commit" if script else "load")
        return page.evaluate("timed")


def time_starts(browser: Browser) -> tuple[list, list]:
    """In turns, each in a new profile, so that both meet the same noise and neither has a cache."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(ROOT / "web/node_modules/pyodide", Path(scratch) / "bare")
        (folder / "index.html").write_text(BARE_PAGE)
        (folder / "worker.js").write_text(BARE_WORKER)
        site = StaticSite(folder)
        pairs = [(timed(browser, site.url), timed(browser, FILE.as_uri(), WAIT + START)) for _ in range(RUNS)]
        site.stop()
    return [bare for bare, _ in pairs], [own for _, own in pairs]


def time_strokes(browser: Browser) -> list[float]:
    """From a press on a square of the 36-card deck until its review is kept and shown."""
    with browser.new_context(viewport=LAPTOP, locale="en-GB") as context:
        page = context.new_page()
        page.add_init_script(WAIT)
        page.goto(FILE.as_uri())
        page.locator(".ready", has_text="Périmaire 4×4").locator(".open").click()
        page.get_by_role("link", name="Cards").click()
        times = []
        for stroke in range(STROKES):
            page.get_by_role("option").nth(stroke // 2).click()
            # Time for the pictures, as between two strokes of a hand.
            page.wait_for_timeout(200)
            page.evaluate(STROKE)
            page.locator('.square[data-x="1"][data-y="1"]').click()
            times.append(page.evaluate("stroke"))
        return times


def main() -> int:
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        (bare, starts), strokes = time_starts(browser), time_strokes(browser)
    megabytes, early = FILE.stat().st_size / 1e6, all(start["early"] for start in starts)
    home, usable = (min(start[moment] for start in starts) for moment in ("home", "usable"))
    ratio, stroke = usable / min(bare), median(strokes)
    print(f"Size: {megabytes:.1f} MB. Target: {TARGET_MB}.")
    print(f"Home page with its pictures: {home:.0f} ms, {'before' if early else 'AFTER'} Python has started.")
    print(f"A new deck is open: {usable:.0f} ms, {ratio:.2f} times a bare Pyodide. Target: {TARGET_RATIO}.")
    print(f"A stroke: median {stroke:.0f} ms. Target: {TARGET_MS}.")
    return int(megabytes > TARGET_MB or not early or ratio > TARGET_RATIO or stroke > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
