"""The page and the command line say the same of every deck that the repository holds, and print the same kits."""

import json
import re
from functools import partial
from io import BytesIO

import pytest
from built_page import FILE, send
from command_line import cardgen
from editor_client import client_of
from known_decks import known_decks
from printed import assert_same_pages

from cardgen.editor.disk import DiskStorage
from cardgen.editor.panels import PANELS

DECKS = known_decks()


@pytest.fixture(scope="module")
def in_page(browser):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(FILE.as_uri())
        yield partial(send, page)


@pytest.fixture(scope="module")
def native(tmp_path_factory):
    folder = tmp_path_factory.mktemp("native")
    client = client_of(DiskStorage(folder, folder))

    def native(method, path, body=None, file=None):
        given = {"data": {"file": (BytesIO(file[1]), file[0])}} if file else {"json": body}
        answer = client.open(f"/api/{path}", method=method, **given)
        return answer.status_code, answer.data

    return native


class Drawn(float):
    """A coordinate. Two C libraries may differ in the last digit of a sine."""

    def __eq__(self, other):
        return isinstance(other, float) and abs(self - other) < 0.0001


def comparable(content):
    """Without the ids that are drawn at random."""
    ids = {}
    text = re.sub(r"\b[0-9a-f]{24,32}\b", lambda found: ids.setdefault(found[0], f"id{len(ids)}"), content.decode())
    return json.loads(text, parse_float=Drawn)


def opened(editor, file):
    """The id of the draft, if the file opens, and all that the editor says of it."""
    status, content = editor("POST", "uploads", file=file)
    draft = json.loads(content).get("id")
    if draft:
        status, content = editor("POST", f"drafts/{draft}/open", {"unsent": False})
    assert status != 500, content
    return draft, comparable(content)


def test_decks_are_found_in_every_kind_of_place():
    assert {name.split("/")[0] for name in DECKS} == {"specs", "cardgen", "tests", "docs"}
    assert len(DECKS) > 200


@pytest.mark.parametrize("place", DECKS)
def test_the_same_verdicts_and_the_same_kit(place, in_page, native, tmp_path):
    name, content = DECKS[place]
    draft, said = opened(in_page, (name, content))
    assert said == opened(native, (name, content))[1]

    (path := tmp_path / name).write_bytes(content)
    report = json.loads(cardgen("check", path, "--json").stdout)
    if report["ok"]:
        assert said["review"]["ok"]
        status, kit = in_page("POST", f"drafts/{draft}/kit", {"options": {}})
        built = cardgen("build", path, "--only", "kit", "-o", tmp_path / "out")
        assert (status == 200) == (built.exit_code == 0), kit
        for expected in (tmp_path / "out").glob("*/kit.pdf"):
            assert_same_pages(kit, expected.read_bytes())
    elif draft and name.endswith(".yaml"):
        assert not said["review"]["ok"]


@pytest.mark.parametrize("game", PANELS)
def test_the_same_generated_deck_and_the_same_play_test(game, in_page, native):
    def outcome(editor):
        draft = json.loads(editor("POST", f"games/{game}/generated", {"options": {"seed": 7}})[1])["id"]
        deck, play = editor("POST", f"drafts/{draft}/file", {}), editor("POST", f"drafts/{draft}/play", {"options": {}})
        assert (deck[0], play[0]) == (200, 200)
        return comparable(deck[1]), comparable(play[1])

    assert outcome(in_page) == outcome(native)
