"""cardgen replaces or removes only what it wrote itself, and nobody has changed since."""

import shutil
import sys
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from command_line import cardgen as run
from hypothesis import given, settings
from hypothesis import strategies as st
from mishaps import before_each

import cardgen
from cardgen.kit.seals import seal_holds, sealed

RELEASED = Path(__file__).parent / "released"
FIGURES = ["['##', '##']", "'####'", "['###', '##.']", "['###', '###']", "'#####'"]
CARDS = ", ".join(f"{{id: {id}, figure: {figure}}}" for id, figure in zip("ABCDE", FIGURES, strict=True))
FOLDER = Path("output/mine")
BUILD = "build mine.yaml --only cards,extras"
WRITERS = {
    BUILD: FOLDER / "extras.pdf",
    "build --tables mine.yaml:1 --only cards": Path("output/class/cards.pdf"),
    "worksheet mine.yaml --questions 2": FOLDER / "worksheet-key.pdf",
    "slides mine.yaml --questions 2": FOLDER / "slides.pdf",
    "loop perimaire-3x3 --pupils 3": Path("output/perimaire-3x3/loop.pdf"),
    "summary mine.yaml": FOLDER / "summary.pdf",
    "export mine.yaml": FOLDER / "card-C.svg",
    "export mine.yaml --format png --card-size 30x30": FOLDER / "card-C.png",
    "calibrate": Path("output/calibration.pdf"),
    "calibrate -o output/sheet.pdf": Path("output/sheet.pdf"),
    "check perimaire-3x3 --report output/faults.pdf": Path("output/faults.pdf"),
}
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege")


@pytest.fixture(autouse=True)
def deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(f"{{game: perimaire, language: en, cards: [{CARDS}]}}", encoding="utf-8")


def done(command):
    result = run(*command.split())
    assert result.exit_code == 0, result.output
    return result.output


def refused(command):
    """What it says. No file has changed."""
    before, result = held(), run(*command.split())
    assert (result.exit_code, held()) == (1, before), result.output
    return result.stderr


def held():
    return {path: (path.is_symlink(), path.read_bytes()) for path in Path().rglob("*") if path.is_file()}


def put(path, content=b"an evening's work"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def saved_again(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        document[0].set_rotation(90)
        document.save(output := BytesIO())
    return output.getvalue()


@pytest.mark.parametrize("command", WRITERS)
def test_a_file_of_the_users_or_a_retouched_one_needs_force_and_its_own_does_not(command):
    path = put(WRITERS[command])
    said = refused(command)
    assert path.name in said
    assert "--force" in said
    done(f"{command} --force")
    written = path.read_bytes()
    assert "note" not in done(f"{command} --lang fr")
    path.write_bytes(written + b"\n")
    assert path.name in refused(command)
    assert not list(Path().rglob(".*"))


def test_the_refusal_names_every_file_in_either_language():
    for name in ("cards.pdf", "extras.pdf"):
        put(FOLDER / name)
    assert "cards.pdf and extras.pdf have been changed" in refused(BUILD)
    assert "cards.pdf et extras.pdf ont été modifiés" in refused(f"{BUILD} --lang fr")


def test_the_api_refuses_and_is_forced_alike():
    for name in ("cards.pdf", "slides.pdf"):
        put(FOLDER / name)
    for make in (
        lambda **how: cardgen.build("mine.yaml", only="cards", **how),
        lambda **how: cardgen.make("slides", "mine.yaml", questions=2, **how),
    ):
        with pytest.raises(cardgen.CardgenError, match="Nothing was written"):
            make()
        (path,) = make(force=True).paths
        assert make(out=None).files == {path.name: path.read_bytes()}


@pytest.mark.parametrize("force", ["", "--force"])
@pytest.mark.parametrize("source", ["the user", "another deck", "another name", "the release"])
def test_a_board_that_the_user_put_there_is_never_removed(source, force):
    content = {
        "the user": lambda: b"a drawing",
        "another deck": lambda: cardgen.build("pikpoly", None, only="board").files["board.pdf"],
        "another name": lambda: cardgen.build("mine.yaml", None, only="cards").files["cards.pdf"],
        "the release": (RELEASED / "extras.pdf").read_bytes,
    }[source]()
    board = put(FOLDER / "board.pdf", content)
    assert "board.pdf" in done(f"build mine.yaml {force}")
    assert board.read_bytes() == content


@pytest.mark.parametrize("guard", [None, "retouched", "read-only"])
def test_its_own_board_goes_once_the_deck_has_none(guard):
    done("new pikpoly other/mine.yaml")
    done("build other/mine.yaml --only board")
    board = FOLDER / "board.pdf"
    if guard == "retouched":
        board.write_bytes(saved_again(board.read_bytes()))
    elif guard:
        board.chmod(0o444)
    done("build mine.yaml --force")
    assert board.exists() == bool(guard)


def test_one_of_cardgens_files_is_not_replaced_by_another_sort():
    done(BUILD)
    refused(f"calibrate -o {FOLDER.as_posix()}/cards.pdf")
    refused(f"calibrate -o {put(Path('old.pdf'), (RELEASED / 'extras.pdf').read_bytes())}")


def test_a_folder_copied_elsewhere_is_still_its_own_whatever_the_case():
    done(BUILD)
    for path in FOLDER.iterdir():
        put(Path("key/MINE", path.name), path.read_bytes())
    put(Path("other/MINE.yaml"), Path("mine.yaml").read_bytes())
    done("build other/MINE.yaml --only cards,extras --ink grey -o key")


def test_a_file_whose_name_differs_by_case_is_kept():
    own = put(FOLDER / "Cards.pdf")
    run(*BUILD.split())
    assert own.read_bytes() == b"an evening's work"


@pytest.mark.parametrize(("command", "name"), [(BUILD, "extras.pdf"), ("export mine.yaml", "card-A.svg")])
def test_what_the_release_wrote_is_replaced_unless_it_was_retouched(command, name):
    old = (RELEASED / name).read_bytes()
    retouched = [old + b"\n", old.replace(b"0 ", b"0.5 ", 1)]
    if name.endswith(".pdf"):
        retouched += [saved_again(old), old + old[old.rindex(b"\nxref") :]]
    for content in retouched:
        put(FOLDER / name, content)
        refused(command)
    put(FOLDER / name, old)
    done(command)
    assert (FOLDER / name).read_bytes() != old


@pytest.mark.parametrize("force", ["", "--force"])
def test_a_folder_in_the_way_or_a_read_only_file_stops_everything(force):
    put(FOLDER / "extras.pdf" / "notes.txt")
    assert "a folder has that name" in refused(f"{BUILD} {force}")
    put(Path("deck.yaml/notes.txt"))
    assert "a folder has that name" in refused(f"new pikpoly deck.yaml {force}")
    shutil.rmtree(FOLDER)
    put(FOLDER)
    assert "is not a folder" in refused(f"{BUILD} {force}")
    FOLDER.unlink()
    done(BUILD)
    (FOLDER / "extras.pdf").chmod(0o444)
    assert "it is read-only" in refused(f"{BUILD} --ink grey {force}")


@needs_links
@pytest.mark.parametrize("exists", [True, False])
def test_a_link_to_something_else_needs_force_which_spares_what_it_leads_to(exists):
    FOLDER.mkdir(parents=True)
    precious, link = put(Path("thesis.pdf")) if exists else Path("thesis.pdf"), FOLDER / "cards.pdf"
    link.symlink_to(precious.absolute())
    refused(BUILD)

    def fail(source, target, *_):
        if Path(target).name == "extras.pdf":
            raise OSError("The network is gone")

    with before_each("os.rename", fail):
        refused(f"{BUILD} --force")
    assert link.is_symlink()
    done(f"{BUILD} --force")
    assert link.read_bytes().startswith(b"%PDF")
    assert precious.read_bytes() == b"an evening's work" if exists else not precious.exists()


@needs_links
def test_a_link_to_its_own_file_or_folder_is_followed():
    Path("shared").mkdir()
    Path("output").symlink_to("shared")
    done(BUILD)
    moved = (FOLDER / "cards.pdf").rename("cards.pdf")
    (FOLDER / "cards.pdf").symlink_to(moved.absolute())
    before = moved.read_bytes()
    done(f"{BUILD} --ink grey")
    assert (FOLDER / "cards.pdf").is_symlink()
    assert moved.read_bytes() != before


@pytest.fixture(scope="module")
def samples():
    pictures = [cardgen.draw("perimaire-3x3", "A", format=each, card_size="30x30") for each in ("svg", "png")]
    return [sealed(content, "a/b") for content in (*pictures, (RELEASED / "extras.pdf").read_bytes())]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.integers(0, 2), st.integers(-120, 120) | st.integers(), st.integers(0, 3), st.binary(max_size=3))
def test_any_change_breaks_a_seal(samples, which, at, dropped, added):
    content = samples[which]
    at %= len(content)
    changed = content[:at] + added + content[at + dropped :]
    assert seal_holds(changed, "a/b") == (changed == content)
