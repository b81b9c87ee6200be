"""The decks that the home page offers."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from cardgen import api
from cardgen.decks import parse_deck
from cardgen.editor import limits
from cardgen.editor.drafts import Draft, Drafts, digest_of, title_of
from cardgen.editor.opening import is_outdated
from cardgen.editor.review import colours_of
from cardgen.editor.storage import Storage
from cardgen.errors import CardgenError
from cardgen.games import SCHEMAS
from cardgen.registry import GAMES
from cardgen.shelf import shelf
from cardgen.verify import Report
from cardgen.words import Catalog

T = Catalog(__file__)
_LARGEST_LISTED_BYTES = 200_000


@cache
def shelved() -> list[dict[str, object]]:
    """The shipped decks, by year then chapter. No card is judged."""
    return [
        {
            "name": each.name,
            "title": each.title,
            "chapter": each.chapter,
            "game": each.game,
            "level": T(f"shelf-{each.level.code}"),
            "colours": colours_of(Report(api.load(each.name), GAMES[each.game], [], [])),
            "picture": f"shipped/{each.name}/cover",
        }
        for each in shelf()
    ]


def own_files(storage: Storage) -> dict[str, str]:
    """The places of the user's decks and of those edited lately, each under a key that the page may send back."""
    recent = [draft.own_place for draft in Drafts(storage).newest_first() if draft.own_place]
    places = storage.own_decks(recent)[: limits.LISTED_FILES]
    return {digest_of(place.encode(errors="backslashreplace"))[:16]: place for place in places}


def own_decks(storage: Storage) -> list[dict[str, object]]:
    """Unsaved work first, then the deck files that it does not stand for."""
    unsaved = [draft for draft in Drafts(storage).newest_first() if draft.unsaved]
    times = storage.draft_times()
    listed = [{**_draft_entry(draft, storage), "changed": times.get(draft.id)} for draft in unsaved]
    covered = {draft.file["place"] for draft in unsaved if not is_outdated(draft, storage)}
    for key, place in own_files(storage).items():
        if place not in covered and (entry := _file_entry(place, storage)):
            listed.append({"file": key, **entry})
    return listed


def _draft_entry(draft: Draft, storage: Storage) -> dict[str, object]:
    name = draft.own_place and storage.filename(draft.own_place)
    entry = _entry(draft.game, draft.deck["settings"], len(draft.deck["cards"]), name)
    return {"draft": draft.id, "stamp": draft.stamp, "saved": bool(name), **entry}


def _file_entry(place: str, storage: Storage) -> dict[str, object] | None:
    with suppress(CardgenError):
        content, name = storage.read_deck(place), storage.filename(place)
        if content and len(content) <= _LARGEST_LISTED_BYTES:
            deck = parse_deck(content, name, SCHEMAS)
            if deck.game:
                return _entry(deck.game, deck.settings.values, len(deck.cards), name)
    return None


def _entry(game: str, settings: Mapping[str, object], count: int, filename: str | None) -> dict[str, object]:
    cards = T("cards", count=count)
    summary = T("file-summary", cards=cards, name=filename) if filename else cards
    return {"title": title_of(settings) or GAMES[game].label, "summary": summary}
