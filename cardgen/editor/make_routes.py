"""The requests for what a draft gives: its game's kit, and each activity of a lesson."""

from flask import Blueprint, Response, abort, request

from cardgen.editor import offers, opening, other_decks, printing, saving
from cardgen.editor.drafts import Draft
from cardgen.editor.inputs import given, given_game, given_options, given_tables, language
from cardgen.editor.state import editor_state
from cardgen.filenames import ascii_words
from cardgen.games import game_named
from cardgen.parameters import Parameter
from cardgen.words import render

Json = dict[str, object]

routes = Blueprint("make", __name__, url_prefix="/api/drafts/<draft_id>")
_LESSON = f"/lessons/<any({', '.join(map(repr, offers.MADE))}):name>"


@routes.post("/preview")
def preview(draft_id: str) -> Json:
    return _kit(editor_state().draft(draft_id)).preview(given("page", int))


@routes.post("/kit")
def kit(draft_id: str) -> Response:
    draft = editor_state().draft(draft_id)
    return _named(_kit(draft).files[0], draft)


@routes.post("/calibration")
def calibration(draft_id: str) -> Response:
    draft = editor_state().draft(draft_id)
    return attachment(printing.calibration(draft, _options(draft, offers.print_parameters())), "calibration.pdf")


@routes.post(f"{_LESSON}/preview")
def lesson_preview(draft_id: str, name: str) -> Json:
    return _lesson(editor_state().draft(draft_id), name).preview(given("page", int))


@routes.post(f"{_LESSON}/files/<int:index>")
def lesson_file(draft_id: str, name: str, index: int) -> Response:
    draft = editor_state().draft(draft_id)
    files = _lesson(draft, name).files
    return _named(files[index], draft) if index < len(files) else abort(404)


def _kit(draft: Draft) -> printing.Printout:
    options = _options(draft, offers.print_parameters())
    tables = given_tables() if "tables" in request.get_json() else []
    return printing.kit(
        draft, options, [other_decks.find(*each, editor_state().storage) for each in tables], given_game()
    )


def _lesson(draft: Draft, name: str) -> printing.Printout:
    options = _options(draft, offers.lesson_parameters(name))
    return printing.chapter(draft, options, language()) if name == "chapter" else printing.lesson(draft, name, options)


def _options(draft: Draft, offered: list[Parameter]) -> Json:
    """A ready game comes in the reader's language; a teacher's own deck, in its own."""
    ready = opening.is_ready(draft.file["place"], editor_state().storage)
    return {"lang": language() if ready else None, **given_options(offered)}


def _named(file: printing.Download, draft: Draft) -> Response:
    titles = [game_named(game).label] if (game := given_game()) else []
    holds = ascii_words(" ".join(render(each, language()) for each in (*titles, file.title)).lower(), 80)
    return attachment(file.content(), f"{saving.file_stem(draft, language())}-{holds}.{file.suffix}")


def attachment(content: bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, mimetype=f"application/{name.rpartition('.')[2]}", headers=headers)
