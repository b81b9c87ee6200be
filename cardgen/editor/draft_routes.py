"""The requests about one draft."""

from dataclasses import replace
from pathlib import Path

from flask import Blueprint, Response, abort

from cardgen import api
from cardgen.editor import limits, offers, printing, saving
from cardgen.editor.desk import desk
from cardgen.editor.drafts import new_id
from cardgen.editor.inputs import given, given_deck, given_options, language
from cardgen.editor.panels import PANELS
from cardgen.editor.wording import notice
from cardgen.words import Catalog

T = Catalog(__file__)
Json = dict[str, object]

routes = Blueprint("draft", __name__, url_prefix="/api/drafts/<draft_id>")


@routes.get("")
def read(draft_id: str) -> Json:
    draft = desk().draft(draft_id)
    return {
        "id": draft.id,
        "game": draft.game,
        "stamp": draft.stamp,
        "deck": draft.deck,
        "review": desk().review(draft),
        "notices": [each[language()] for each in draft.notices],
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
    draft = desk().drafts.put(replace(draft, deck=deck, stamp=str(stamps[-1]), notices=[]))
    return {"id": draft.id, "review": desk().review(draft), "notices": notices}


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
    return printing.preview(desk().draft(draft_id), given_options(offers.print_parameters()), given("page", int))


@routes.post("/kit")
def kit(draft_id: str) -> Response:
    draft = desk().draft(draft_id)
    content, _ = printing.kit(draft, given_options(offers.print_parameters()))
    disposition = f'attachment; filename="{saving.file_stem(draft)}.pdf"'
    return Response(content, mimetype="application/pdf", headers={"Content-Disposition": disposition})


@routes.post("/play")
def play(draft_id: str) -> Json:
    draft = desk().draft(draft_id)
    options = given_options(offers.play_parameters(draft.game))
    simulation = api.simulate(saving.deck_of(draft), games=limits.PLAYED_GAMES, **options)
    return simulation.to_json(language())


@routes.post("/searches/<name>")
def search(draft_id: str, name: str) -> Json:
    draft = desk().draft(draft_id)
    find = PANELS[draft.game].SEARCHES.get(name) or abort(404)
    return find(api.check(saving.deck_of(draft)), given("question", dict))
