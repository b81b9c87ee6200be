"""What `export` leaves in its folder."""

import shutil

import pytest
from command_line import cardgen as run
from PIL import Image


@pytest.fixture
def export(tmp_path):
    def export(ids, format):
        deck = tmp_path / "mine.yaml"
        figures = ["['##', '##']", "'####'", "['###', '##.']", "['###', '###']", "'#####'"]
        cards = ", ".join(f"{{id: {id}, figure: {figure}}}" for id, figure in zip(ids, figures, strict=False))
        deck.write_text(f"{{game: perimaire, card-size: 30x30, cards: [{cards}]}}", encoding="utf-8")
        result = run("export", deck, "--format", format, "-o", tmp_path)
        assert result.exit_code == 0, result.output
        return result.stdout

    return export


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("earlier", ["svg", "png"])
def test_the_pictures_of_removed_cards_go_in_either_format(export, tmp_path, earlier):
    export("12345", earlier)
    export("12abc", "svg")
    assert names(tmp_path / "mine") == sorted(
        {f"card-{id}.{format}" for id in "12" for format in (earlier, "svg")} | {f"card-{id}.svg" for id in "abc"}
    )


@pytest.mark.parametrize("format", ["svg", "png"])
def test_what_the_user_made_copied_or_retouched_stays_and_is_named(export, tmp_path, format):
    folder = tmp_path / "mine"
    export("12345", format)
    retouched, copied, own = (folder / f"card-{id}.{format}" for id in (3, "4-copy", 9))
    retouched.write_bytes(retouched.read_bytes().replace(b"1", b"2", 1))
    shutil.copy(folder / f"card-4.{format}", copied)
    own.write_bytes(b"mine")
    (folder / f"card-8.{format}").mkdir()
    (folder / "notes.txt").touch()
    said = export("12abc", format)
    assert names(folder) == [*(f"card-{id}.{format}" for id in (1, 2, 3, "4-copy", 8, 9, *"abc")), "notes.txt"]
    assert all(path.name in said for path in (retouched, copied, own))


def test_a_png_is_sound_and_at_300_dpi(export, tmp_path):
    export("12abc", "png")
    with Image.open(tmp_path / "mine" / "card-1.png") as picture:
        assert (picture.size, round(picture.info["dpi"][0])) == ((355, 355), 300)
        picture.verify()
