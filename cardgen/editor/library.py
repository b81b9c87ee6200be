"""The decks that the home page offers."""

import hashlib
from functools import cache
from pathlib import Path

from cardgen import api
from cardgen.decks import read_deck
from cardgen.editor import limits
from cardgen.editor.drafts import Draft, Drafts, modified
from cardgen.editor.opening import is_shipped
from cardgen.editor.panels import PANELS
from cardgen.editor.review import colours_of
from cardgen.games.registry import GAMES, SCHEMAS
from cardgen.verify import Report
from cardgen.words import Catalog, Message

T = Catalog(__file__)
_FANNED_CARDS = 3
_LARGEST_LISTED_BYTES = 200_000


@cache
def shipped_reports() -> dict[str, Report]:
    reports = {name: api.check(name) for name in api.shipped_decks()}
    return {name: report for name, report in reports.items() if report.deck.game in PANELS}


def shelf() -> list[dict[str, object]]:
    return [
        {
            "name": name,
            "title": report.title,
            "colours": colours_of(report),
            "summary": T("shipped-summary", cards=T("cards", count=len(report.cards)), theme=_theme(report)),
            "pictures": [f"shipped/{name}/pictures/{index}" for index in _sample(len(report.cards))],
        }
        for name, report in shipped_reports().items()
    ]


def own_files(folder: Path, drafts: Drafts) -> dict[str, Path]:
    """The YAML files of `folder` and those edited lately, each under a key that the page may send back."""
    recent = [Path(draft.path) for draft in drafts.newest_first() if draft.path and draft.in_place]
    found = {path.resolve() for path in [*folder.glob("*.yaml"), *folder.glob("*.yml"), *recent] if path.is_file()}
    newest = sorted((path for path in found if not is_shipped(path)), key=lambda path: (-modified(path), path))
    return {hashlib.sha256(bytes(path)).hexdigest()[:16]: path for path in newest[: limits.LISTED_FILES]}


def own_decks(folder: Path, drafts: Drafts) -> list[dict[str, object]]:
    """Unsaved work first, then the deck files that it does not stand for."""
    unsaved = [draft for draft in drafts.newest_first() if draft.unsaved]
    listed = [{"draft": draft.id, **_draft_entry(draft)} for draft in unsaved]
    covered = {draft.path for draft in unsaved}
    for key, path in own_files(folder, drafts).items():
        if str(path) not in covered and path.stat().st_size <= _LARGEST_LISTED_BYTES:
            deck = read_deck(path, SCHEMAS)
            if deck.game in PANELS:
                listed.append({"file": key, **_entry(deck.game, deck.settings.values, len(deck.cards), path.name)})
    return listed


def _draft_entry(draft: Draft) -> dict[str, object]:
    name = Path(draft.path).name if draft.path and draft.in_place else None
    return _entry(draft.game, draft.deck["settings"], len(draft.deck["cards"]), name)


def _entry(game: str, settings: dict[str, str], count: int, filename: str | None) -> dict[str, object]:
    cards = T("cards", count=count)
    summary = T("file-summary", cards=cards, name=filename) if filename else cards
    return {"title": settings.get("title") or GAMES[game].schema.title, "summary": summary}


def _theme(report: Report) -> Message:
    return PANELS[report.deck.game or ""].PAGE(f"{report.deck.game}-theme")


def _sample(count: int) -> list[int]:
    return [count * (2 * part + 1) // (2 * _FANNED_CARDS) for part in range(_FANNED_CARDS)]
