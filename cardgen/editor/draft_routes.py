"""The requests about one draft."""

from flask import Blueprint, Response, abort, request

from cardgen import api
from cardgen.editor import limits, mending, offers, opening, saving, versions
from cardgen.editor.drafts import Draft
from cardgen.editor.inputs import given, given_game, given_options, given_version, language
from cardgen.editor.panels import PANELS
from cardgen.editor.state import editor_state
from cardgen.editor.wording import notice
from cardgen.verify import verify
from cardgen.words import Catalog

T = Catalog(__file__)
Json = dict[str, object]

routes = Blueprint("draft", __name__, url_prefix="/api/drafts/<draft_id>")


@routes.post("/open")
def resume(draft_id: str) -> Json:
    """`unsent` says that the page holds changes which it has yet to send."""
    draft, notices = editor_state().draft(draft_id), []
    place, storage = draft.file["place"], editor_state().storage
    if place and opening.is_outdated(draft, storage):
        if draft.unsaved or given("unsent", bool):
            notices.append(notice(storage.news("outdated", name=storage.filename(place)), language(), "warning"))
        else:
            draft = opening.open_afresh(place, storage)
    return {
        "id": draft.id,
        "game": draft.game,
        "stamp": draft.stamp,
        "saves": draft.saves,
        "deck": draft.deck,
        "review": editor_state().review(draft),
        "notices": notices + [each[language()] for each in draft.notices],
    }


@routes.put("")
def change(draft_id: str) -> Json:
    version, drafts = given_version(), editor_state().drafts
    if held := drafts.get(draft_id):
        draft = versions.receive(version, held, drafts)
        told = [T("forked")] if draft.id != held.id and draft.unsaved and not held.discarded else []
    else:
        # The draft was tidied away or damaged. A tab that names its game still has all the cards.
        game = request.get_json().get("game")
        if game not in [*PANELS]:
            abort(404)
        draft = versions.branch(version, Draft(game, game, version.deck, id=draft_id), drafts)
        told = [T("restored")]
    # Reviewed first, so that a change which cardgen cannot cope with never leaves a draft that will not open.
    review = editor_state().review(draft)
    if draft != held:
        drafts.put(draft)
    notices = [notice(message, language(), "warning") for message in told]
    return {"id": draft.id, "saves": draft.saves, "review": review, "notices": notices}


@routes.get("/pictures/<name>")
def picture(draft_id: str, name: str) -> Response:
    if editor_state().picture(name) is None:
        editor_state().review(editor_state().draft(draft_id))
    draw = editor_state().picture(name) or abort(404)
    return Response(draw(), mimetype="image/svg+xml")


@routes.post("/save")
def save(draft_id: str) -> Json:
    before, mode = editor_state().draft(draft_id), given("mode", str)
    draft = editor_state().drafts.put(
        saving.save(before, editor_state().storage, copy=mode == "copy", overwrite=mode == "replace")
    )
    moved = draft.own_place != before.own_place
    told = [notice(editor_state().storage.news("saved-as", path=draft.own_place), language(), "note")] if moved else []
    return {"saves": draft.saves, "review": editor_state().review(draft), "notices": told}


@routes.post("/file")
def file(draft_id: str) -> Json:
    """What saving would write. Nothing is written."""
    draft = editor_state().draft(draft_id)
    return {"name": f"{saving.file_stem(draft)}.yaml", "text": saving.file_content(draft).decode()}


@routes.post("/ways-out")
def ways_out(draft_id: str) -> Json:
    """The text that saving would write, and others in which one of its errors is mended."""
    text, line = saving.file_content(editor_state().draft(draft_id)).decode(), request.get_json().get("line")
    ways = mending.ways_out(text, None if line is None else given("line", int), given("code", str))
    return {"text": text.replace("\r\n", "\n"), "ways": [way._asdict() for way in ways]}


@routes.post("/reread")
def reread(draft_id: str) -> Json:
    """The deck that a text holds, for the page to take as any other change."""
    return {**opening.reread(given("text", str), editor_state().draft(draft_id))}


@routes.post("/play")
def play(draft_id: str) -> Json:
    draft = editor_state().draft(draft_id)
    report = api.check(saving.deck_of(draft), game=given_game())
    options = given_options(offers.play_parameters(report.verified_game().name))
    simulation = api.simulate(report, games=limits.PLAYED_GAMES, **options)
    return simulation.to_json(language()) | {"verdict": simulation.verdict, "advice": simulation.advice}


@routes.post("/searches/<name>")
def search(draft_id: str, name: str) -> Json:
    draft = editor_state().draft(draft_id)
    find = PANELS[draft.game].SEARCHES.get(name) or abort(404)
    return find(verify(saving.deck_of(draft), twice=False), given("question", dict))
