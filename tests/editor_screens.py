"""Short ways to a screen of the editor, and the small displays that it must fit."""

from editor_browser import settle

SMALL_LAPTOP = {"width": 1093, "height": 530}
PHONE = {"width": 390, "height": 844}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_deck(page, editor, text):
    page.goto(editor.url)
    page.locator("input[type=file]").set_input_files({"name": "jeu.yaml", "mimeType": "", "buffer": text.encode()})
    settle(page)


def open_ready(page, editor, title):
    page.goto(editor.url)
    page.locator(".ready", has=page.get_by_text(title, exact=True)).locator(".open").click()
    settle(page)


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.path().read_bytes()


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
