"""Turning a file, an upload or a generated deck into a draft."""

import hashlib
from dataclasses import replace
from pathlib import Path

from cardgen import api
from cardgen.decks import limits as deck_limits
from cardgen.decks import parse_deck, read_deck
from cardgen.decks.model import Deck
from cardgen.editor import limits
from cardgen.editor.drafts import Draft, Drafts, EditedCard, EditedDeck, new_id
from cardgen.editor.panels import PANELS
from cardgen.editor.wording import problem
from cardgen.errors import CardgenError
from cardgen.games.registry import SCHEMAS
from cardgen.verify import DeckError, Report
from cardgen.words import LANGUAGES, Catalog

T = Catalog(__file__)


def open_file(path: Path, drafts: Drafts, *, resume: bool = True) -> Draft:
    """The draft of a deck file. With `resume`, that is the unsaved work on it if there is any."""
    path = path.resolve()
    known = [draft for draft in drafts.newest_first() if draft.path == str(path)]
    digest = digest_of(path)
    unsaved = [draft for draft in known if draft.unsaved and resume]
    current = [draft for draft in known if not draft.unsaved and draft.digest == digest]
    if usable := unsaved + current:
        return drafts.put(usable[0])
    draft = draft_of(read_deck(path, SCHEMAS))
    # A spreadsheet has formats, formulas and columns that would not survive being written back.
    in_place = draft.source is not None and not is_shipped(path)
    return drafts.put(replace(draft, path=str(path), digest=digest, saved=draft.deck, in_place=in_place))


def open_upload(content: bytes, filename: str) -> Draft:
    return draft_of(parse_deck(content, filename, SCHEMAS))


def blank_draft(game: str, lang: str) -> Draft:
    panel = PANELS[game]
    card = EditedCard(key=new_id(), origin=None, fields={"id": "1", **panel.BLANK_CARD})
    deck = EditedDeck(settings={"game": game, "language": lang, **panel.BLANK_SETTINGS}, cards=[card])
    return Draft(game, game, deck, saved=deck)


def draft_of(deck: Deck) -> Draft:
    if deck.game is None:
        raise DeckError(Report(deck, None, [], deck.diagnostics))
    if deck.game not in PANELS:
        raise CardgenError(T("no-panel", game=deck.game))
    require_room(len(deck.cards))
    cards = [EditedCard(key=new_id(), origin=card.index, fields=card.values) for card in deck.cards]
    draft = Draft(deck.name, deck.game, EditedDeck(settings=deck.settings.values, cards=cards), deck.source)
    if deck.source is None:
        draft.notices = [{lang: problem(each, lang, located=True) for lang in LANGUAGES} for each in deck.diagnostics]
    return draft


def require_room(cards: int) -> None:
    if cards > limits.CARDS:
        raise CardgenError(T("too-many-cards", count=cards, limit=limits.CARDS))


def is_shipped(path: Path) -> bool:
    return any(path == shipped.resolve() for shipped in api.shipped_decks().values())


def digest_of(path: Path) -> str | None:
    """A fingerprint of the file's content, or None if there is none to read."""
    try:
        with path.open("rb") as file:
            return hashlib.sha256(file.read(deck_limits.FILE_BYTES + 1)).hexdigest()
    except (OSError, ValueError):
        return None
