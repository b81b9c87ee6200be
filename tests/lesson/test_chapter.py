"""A whole chapter: its files, the page that plans them, and what becomes of a deck that cannot be played."""

import re
from pathlib import Path

import pytest
from command_line import cardgen as run
from printed import texts

import cardgen

THREE = "game: pikpoly\nlanguage: en\ncards: [{marks: [AB = AC]}, {marks: [AB // CD]}, {marks: [angle A = 90]}]"


def words(pdf):
    return " ".join(" ".join(texts(pdf)).split())


@pytest.fixture(scope="module")
def chapter():
    return cardgen.chapter("perimaire-3x3", None, pupils=25, lang="en")


def test_the_first_page_gives_every_file_its_pages_and_its_copies(chapter):
    first, *others = chapter.files
    plan = words(chapter.files[first])
    assert [*chapter.files] == sorted(chapter.files)
    assert len(texts(chapter.files[first])) == 1
    for name in others:
        assert f"{name} {len(texts(chapter.files[name]))} " in plan
    assert "1-summary.pdf 1 25," in plan
    assert re.search(r"6-test\.pdf \d+ 13\b", plan)
    assert sum(map(int, re.findall(r"(\d+) min\b", plan))) == 5 * 45
    assert set(re.findall(r"\S+\.pdf", plan)) == {*others}


def test_its_files_are_those_of_the_separate_commands(chapter):
    options = {"lang": "en", "ink": "grey"}
    kit = cardgen.build("perimaire-3x3", None, pupils=25, only="kit", **options)
    assert texts(chapter.files["3-game.pdf"]) == texts(kit.files["kit.pdf"])
    for activity, name in (("summary", "1-summary.pdf"), ("worksheet", "4-worksheet.pdf")):
        alone = cardgen.make(activity, "perimaire-3x3", None, **options).files[f"{activity}.pdf"]
        assert texts(chapter.files[name]) == texts(alone)


def test_the_adapted_test_is_version_a_of_the_test(chapter):
    options = {"points": 20, "fresh": True, "seed": 1, "lang": "en", "ink": "grey"}
    plain = cardgen.make("worksheet", "perimaire-3x3", None, versions=2, **options)
    adapted = cardgen.make("worksheet", "perimaire-3x3", None, adapted=True, **options)
    assert plain.to_json("en")["versions"][:1] == adapted.to_json("en")["versions"]
    assert texts(chapter.files["6-test.pdf"]) == texts(plain.files["worksheet.pdf"])
    assert texts(chapter.files["8-adapted-test.pdf"]) == texts(adapted.files["adapted-worksheet.pdf"])


def test_a_deck_that_cannot_be_played_gets_the_rest_and_loses_its_old_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cardgen.save("perimaire-3x3", "mine.yaml")
    game = Path("output/mine/chapter/3-game.pdf")
    assert run("chapter", "mine.yaml", "--pupils", "4").exit_code == 0
    assert game.exists()

    Path("mine.yaml").write_text(THREE, encoding="utf-8")
    result = run("chapter", "mine.yaml")
    assert result.exit_code == 0
    assert "This chapter has no game." in result.stderr
    assert not game.exists()
    plan = words(game.with_name("0-start-here.pdf").read_bytes())
    assert "This chapter has no game." in plan
    assert "3-game" not in plan


def test_a_file_of_the_user_stays_unless_forced(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(THREE, encoding="utf-8")
    (own := Path("output/mine/chapter/6-test.pdf")).parent.mkdir(parents=True)
    own.write_bytes(b"mine")
    assert run("chapter", "mine.yaml").exit_code == 1
    assert [*own.parent.iterdir()] == [own]
    assert run("chapter", "mine.yaml", "--force").exit_code == 0
    assert own.read_bytes().startswith(b"%PDF")


def test_a_wrong_card_or_option_gives_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(THREE.replace("{marks: [AB = AC]", "{nature: right triangle, marks: [AB = AC]"))
    assert run("chapter", "mine.yaml").exit_code == 1
    assert run("chapter", "pikpoly", "--pupils", "0").exit_code == 2
    assert not Path("output").exists()
