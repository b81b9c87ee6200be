"""The requests about one draft."""

from dataclasses import replace
from pathlib import Path

from flask import Blueprint, Response, abort

from cardgen import api
from cardgen.editor import limits, offers, opening, printing, saving
from cardgen.editor.desk import desk
from cardgen.editor.drafts import Draft, new_id
from cardgen.editor.inputs import given, given_deck, given_options, language
from cardgen.editor.panels import PANELS
from cardgen.editor.wording import notice
from cardgen.words import Catalog

T = Catalog(__file__)
Json = dict[str, object]

routes = Blueprint("draft", __name__, url_prefix="/api/drafts/<draft_id>")


@routes.post("/open")
def resume(draft_id: str) -> Json:
    """`unsent` says that the page holds changes which it has yet to send."""
    draft, notices = desk().draft(draft_id), []
    if draft.path and opening.is_outdated(draft):
        if draft.unsaved or given("unsent", bool):
            notices.append(notice(T("outdated", name=Path(draft.path).name), language(), "warning"))
        else:
            draft = opening.open_file(Path(draft.path), desk().drafts, resume=False)
    return {
        "id": draft.id,
        "game": draft.game,
        "stamp": draft.stamp,
        "deck": draft.deck,
        "review": desk().review(draft),
        "notices": notices + [each[language()] for each in draft.notices],
    }


@routes.put("")
def change(draft_id: str) -> Json:
    draft, deck, stamps = desk().draft(draft_id), given_deck(), given("stamps", list)
    if not stamps:
        abort(400)
    notices = []
    if draft.stamp not in stamps and draft.deck != deck:
        # Another page has changed this draft since: neither may overwrite the other.
        draft = replace(draft, id=new_id())
        notices.append(notice(T("forked"), language(), "warning"))
    draft = replace(draft, deck=deck, stamp=str(stamps[-1]), notices=[])
    # Reviewed first, so that a change which cardgen cannot cope with never leaves a draft that will not open.
    review = desk().review(draft)
    desk().drafts.put(draft)
    return {"id": draft.id, "review": review, "notices": notices}


@routes.get("/pictures/<name>")
def picture(draft_id: str, name: str) -> Response:
    if draft_id not in desk().pictures:
        desk().review(desk().draft(draft_id))
    draw = desk().pictures[draft_id].get(name) or abort(404)
    return Response(draw(), mimetype="image/svg+xml")


@routes.post("/save")
def save(draft_id: str) -> Json:
    draft, mode = desk().draft(draft_id), given("mode", str)
    before = draft.path
    path = saving.save(draft, desk().folder, copy=mode == "copy", replace=mode == "replace")
    desk().drafts.put(draft)
    told = [] if before and Path(before) == path else [notice(T("saved-as", path=path), language(), "note")]
    return {"review": desk().review(draft), "notices": told}


@routes.post("/preview")
def preview(draft_id: str) -> Json:
    draft = desk().draft(draft_id)
    return printing.preview(draft, _print_options(draft), given("page", int))


@routes.post("/kit")
def kit(draft_id: str) -> Response:
    draft = desk().draft(draft_id)
    content, _ = printing.kit(draft, _print_options(draft))
    return _download(content, saving.file_stem(draft))


@routes.post("/calibration")
def calibration(draft_id: str) -> Response:
    options = given_options(offers.print_parameters())
    return _download(
        api.calibrate(lang=language(), paper=options.get("paper"), flip=options.get("flip")), "calibration"
    )


@routes.post("/play")
def play(draft_id: str) -> Json:
    draft = desk().draft(draft_id)
    options = given_options(offers.play_parameters(draft.game))
    simulation = api.simulate(saving.deck_of(draft), games=limits.PLAYED_GAMES, **options)
    return simulation.to_json(language()) | {"verdict": simulation.verdict, "advice": simulation.advice}


@routes.post("/searches/<name>")
def search(draft_id: str, name: str) -> Json:
    draft = desk().draft(draft_id)
    find = PANELS[draft.game].SEARCHES.get(name) or abort(404)
    return find(api.check(saving.deck_of(draft)), given("question", dict))


def _download(pdf: bytes, stem: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{stem}.pdf"'}
    return Response(pdf, mimetype="application/pdf", headers=headers)


def _print_options(draft: Draft) -> Json:
    """A ready game comes in the reader's language; a teacher's own deck, in its own."""
    ready = draft.path and opening.is_shipped(Path(draft.path))
    return {"lang": language() if ready else None, **given_options(offers.print_parameters())}
