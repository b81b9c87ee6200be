"""The requests of the home page. Those that open a deck answer with the id of its draft."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom

from flask import Blueprint, Response, abort, request

from cardgen import api
from cardgen.decks import READABLE_SUFFIXES
from cardgen.editor import library, offers, opening, printing
from cardgen.editor.cancelling import while_awaited
from cardgen.editor.cover import cover
from cardgen.editor.inputs import given_options, language
from cardgen.editor.make_routes import attachment
from cardgen.editor.panels import PANELS
from cardgen.editor.state import editor_state
from cardgen.editor.wording import PAGE, option, sentences
from cardgen.filenames import ascii_words
from cardgen.registry import GAMES

Json = dict[str, object]

routes = Blueprint("home", __name__, url_prefix="/api")
_GAME = f"<any({', '.join(PANELS)}):game>"


@routes.get("/setup")
def setup() -> Json:
    lang = language()
    return {
        "lang": lang,
        "words": sentences([PAGE, *(panel.PAGE for panel in PANELS.values())], lang),
        "suffixes": READABLE_SUFFIXES,
        "printer": editor_state().printer,
        "print": [option(each, lang) for each in offers.print_parameters()],
        "lessons": [
            {
                "id": name,
                "title": title,
                "summary": summary,
                "options": [option(each, lang) for each in offers.lesson_parameters(name)],
            }
            for name, (title, summary) in offers.MADE.items()
        ],
        "playable": {
            name: {
                "title": game.label,
                "unprinted": offers.unprinted(name),
                "players": [*game.engine().PLAYERS] if game.has_engine else [],
                "play": [option(each, lang) for each in offers.play_parameters(name)] if game.has_engine else [],
            }
            for name, game in GAMES.items()
        },
        "games": {
            game: {
                "id": game,
                "title": GAMES[game].label,
                "blank": panel.BLANK_CARD,
                "panel": panel.setup(),
                "generate": [option(each, lang) for each in offers.generate_parameters(game)],
            }
            for game, panel in PANELS.items()
        },
    }


@routes.get("/library")
def decks() -> Json:
    """`only` names one list. The shipped decks' is the same for everyone."""
    lists: dict[str, Callable[[], object]] = {
        "shipped": library.shelved,
        "own": partial(library.own_decks, editor_state().storage),
    }
    return {name: make() for name, make in lists.items() if request.args.get("only", name) == name}


@routes.delete("/drafts/<draft_id>")
def discard(draft_id: str) -> Json:
    editor_state().drafts.discard(editor_state().draft(draft_id))
    return decks()


@routes.get("/shipped/<name>/cover")
def shipped_cover(name: str) -> Response:
    return Response(cover(_shipped(name), language()), mimetype="image/svg+xml")


@routes.post("/shipped/<name>/chapter")
def shipped_chapter(name: str) -> Response:
    name, options, lang = _shipped(name), given_options(offers.lesson_parameters("chapter")), language()
    with while_awaited():
        report = api.check(name)
        (file,) = printing.zipped_chapter(report, {"lang": lang, **options}, lang).files
        stem = ascii_words(f"{report.title_in(lang)} {file.title.render(lang)}".lower(), 80)
        return attachment(file.content(), f"{stem}.{file.suffix}")


@routes.post("/shipped/<name>")
def open_shipped(name: str) -> Json:
    place = editor_state().storage.ready_decks().get(name) or abort(404)
    return {"id": opening.open_afresh(place, editor_state().storage).id}


@routes.post("/files/<key>")
def open_own_file(key: str) -> Json:
    place = library.own_files(editor_state().storage).get(key) or abort(404)
    return {"id": opening.open_file(place, editor_state().storage, outdated_too=False).id}


@routes.post("/uploads")
def open_upload() -> Json:
    file = request.files["file"]
    return {"id": editor_state().drafts.put(opening.open_upload(file.read(), file.filename or "")).id}


@routes.post(f"/games/{_GAME}/blank")
def open_blank(game: str) -> Json:
    return {"id": editor_state().drafts.put(opening.blank_draft(game, language())).id}


@routes.post(f"/games/{_GAME}/generated")
def open_generated(game: str) -> Json:
    options = given_options(offers.generate_parameters(game))
    # Whoever asks twice wants two different decks.
    options.setdefault("seed", SystemRandom().randrange(10**6))
    with while_awaited():
        draft = opening.draft_of(api.generate(game, lang=language(), **options))
        # Constructing the figures is most of the work. Done here it can be cancelled, and opening finds them made.
        editor_state().review(draft)
    return {"id": editor_state().drafts.put(draft).id}


def _shipped(name: str) -> str:
    """Any other name would be taken for a path."""
    return name if name in api.shipped_decks() else abort(404)
