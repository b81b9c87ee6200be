"""The two builds as files: what they carry, what they may reach, and how they fail."""

import base64
import hashlib
import re
import shutil

import pytest
from built_page import FILE, ROOT, SITE, StaticSite, wait_until_kept_offline
from playwright.sync_api import expect

TRY_TO_REACH = """async (address) => {
  const reach = `fetch("${address}", {mode: "no-cors"}).then(() => "reached", () => "refused").then(postMessage)`;
  const worker = new Worker(`data:text/javascript,${reach}`, {type: "module"});
  const image = Object.assign(new Image(), {src: address});
  return Promise.all([
    fetch(address, {mode: "no-cors"}).then(() => "reached", () => "refused"),
    image.decode().then(() => "reached", () => "refused"),
    new Promise((resolve) => (worker.onmessage = ({data}) => resolve(data))),
  ]);
}"""
AS_CHROME_111 = """{
  const { supports } = CSS;
  CSS.supports = (...asked) => asked[0] !== "animation-composition" && supports(...asked);
}"""


def test_the_file_is_at_most_22_megabytes():
    assert FILE.stat().st_size <= 22_000_000


def test_both_builds_carry_the_licence_of_all_that_they_bundle(page):
    with page.expect_download() as started:
        page.get_by_role("link", name="Licences").click()
    text = started.value.path().read_bytes()
    assert text == (SITE / "licences.txt").read_bytes()
    headings = " ".join(re.findall(r"=\n(.+)\n=", text.decode())).lower().replace("_", "-")
    pins = re.findall(r"^(\S+)==(\S+) --hash=sha256:\w{64}$", (ROOT / "web/requirements.txt").read_text(), re.M)
    carried = ["cardgen", "pyodide", "python", "geos", *(" ".join(pin) for pin in pins)]
    assert len(pins) > 10
    assert [name for name in carried if name not in headings] == []


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / "web/package-lock.json").read_text()


@pytest.mark.parametrize("build", ["file", "site"])
def test_the_policy_lets_neither_the_page_nor_its_worker_reach_another_origin(browser, site, tmp_path, build):
    shutil.copy(ROOT / "cardgen/editor/static/icon.svg", tmp_path)
    (tmp_path / "index.html").write_text("<p>No policy")
    elsewhere = StaticSite(tmp_path)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(elsewhere.url)
        control = page.evaluate(TRY_TO_REACH, f"{elsewhere.url}icon.svg")
        page.goto(site.url if build == "site" else FILE.as_uri())
        outcomes = page.evaluate(TRY_TO_REACH, f"{elsewhere.url}icon.svg")
    elsewhere.stop()
    assert control == ["reached"] * 3
    assert outcomes == ["refused"] * 3


def test_the_home_page_and_its_pictures_need_no_python(new_profile):
    page = new_profile(offline=True, locale="fr-FR").new_page()
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    page.goto(FILE.as_uri())
    expect(page.get_by_role("progressbar", name="cardgen démarre")).to_be_visible()
    decks = len(list((ROOT / "specs").glob("*.yaml")))
    expect(page.locator(".ready")).to_have_count(decks)
    for deck in page.locator(".ready").all():
        deck.scroll_into_view_if_needed()
        expect(deck.locator("card-picture svg")).to_be_visible()


@pytest.mark.parametrize(
    ("script", "locale", "sentence"),
    [
        ("delete Array.prototype.toSpliced", "en-GB", "This browser is too old for cardgen"),
        (AS_CHROME_111, "en-GB", "This browser is too old for cardgen"),
        ("delete window.WebAssembly", "fr-FR", "Ce navigateur est trop ancien pour cardgen"),
    ],
)
def test_a_browser_that_is_too_old_gets_one_sentence(new_profile, script, locale, sentence):
    page = new_profile(offline=True, locale=locale).new_page()
    page.add_init_script(script)
    page.goto(FILE.as_uri())
    assert re.fullmatch(rf"{sentence}[^.]+\.", page.inner_text("body"))


@pytest.mark.parametrize("share", [0.5, 0.99])
def test_a_file_that_was_not_copied_to_its_end_says_so(new_profile, tmp_path, share):
    whole = FILE.read_bytes()
    (tmp_path / "cut.html").write_bytes(whole[: int(share * len(whole))])
    page = new_profile(offline=True).new_page()
    page.goto((tmp_path / "cut.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text(re.compile("could not start.*copy this page’s file again"))


def test_a_new_version_of_the_site_replaces_the_one_that_is_kept(browser, tmp_path):
    def sha256(content):
        return base64.b64encode(hashlib.sha256(content).digest())

    folder = shutil.copytree(SITE, tmp_path / "site")
    site = StaticSite(folder)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(site.url)
        wait_until_kept_offline(page)
        old, keeper = (folder / "index.html").read_bytes(), (folder / "service-worker.js").read_bytes()
        new = old.replace(b"<title>", b'<meta name="new"><title>', 1)
        (folder / "index.html").write_bytes(new)
        keeper = keeper.replace(sha256(old), sha256(new)).replace(b'VERSION = "', b'VERSION = "2')
        (folder / "service-worker.js").write_bytes(keeper)
        page.evaluate("""async () => {
          const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
          await (await navigator.serviceWorker.ready).update();
          await changed;
        }""")
        site.stop()
        page.goto(f"{site.url}index.html?lang=fr")
        expect(page.locator("meta[name=new]")).to_be_attached()
        assert len(page.evaluate("caches.keys()")) == 1
