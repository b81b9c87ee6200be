"""Turning a file, an upload or a generated deck into a draft."""

import hashlib
from dataclasses import replace
from pathlib import Path

from cardgen import api
from cardgen.decks import dump_deck, parse_deck, read_deck
from cardgen.decks import limits as deck_limits
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Deck
from cardgen.decks.reading import YAML_SUFFIXES
from cardgen.editor import limits
from cardgen.editor.drafts import Draft, Drafts, EditedCard, EditedDeck, new_id
from cardgen.editor.panels import PANELS
from cardgen.editor.wording import problem
from cardgen.errors import CardgenError
from cardgen.games.registry import SCHEMAS
from cardgen.verify import DeckError, Report
from cardgen.words import LANGUAGES, Catalog, excerpt, render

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
    deck = read_deck(path, SCHEMAS)
    draft = draft_of(deck)
    # A spreadsheet has formats, formulas and columns that would not survive being written back.
    in_place = path.suffix.lower() in YAML_SUFFIXES and deck.source is not None and not is_shipped(path)
    return drafts.put(replace(draft, path=str(path), digest=digest, saved=draft.deck, in_place=in_place))


def open_upload(content: bytes, filename: str) -> Draft:
    return draft_of(parse_deck(content, filename, SCHEMAS))


def blank_draft(game: str, lang: str) -> Draft:
    panel = PANELS[game]
    fields = {name: render(value, lang) for name, value in panel.BLANK_CARD.items()}
    card = EditedCard(key=new_id(), origin=None, fields={"id": "1", **fields})
    deck = EditedDeck(settings={"game": game, "language": lang, **panel.BLANK_SETTINGS}, cards=[card])
    return Draft(game, game, deck, saved=deck)


def draft_of(deck: Deck) -> Draft:
    if deck.game is None:
        raise DeckError(Report(deck, None, [], deck.diagnostics))
    if deck.game not in PANELS:
        raise CardgenError(T("no-panel", game=deck.game))
    require_room(len(deck.cards))
    cards = [EditedCard(key=new_id(), origin=card.index, fields=card.values) for card in deck.cards]
    edited = EditedDeck(settings=deck.settings.values, cards=cards)
    source, told = _as_yaml(deck) if deck.source is None else (deck.source, [])
    notices = [{lang: problem(each, lang, located=True) for lang in LANGUAGES} for each in told]
    return Draft(deck.name, deck.game, edited, source, notices=notices)


def _as_yaml(deck: Deck) -> tuple[str, list[Diagnostic]]:
    """A spreadsheet or a generated deck as the text of a deck file, and what its user should be told."""
    content, losses = dump_deck(deck, ".yaml", SCHEMAS)
    lang = deck.settings.values.get("language", "fr")
    unread = [_as_comment(each, lang) for each in deck.diagnostics if each.place.cell]
    left_out = [each for each in losses if each.severity is Severity.NOTE]
    return "".join(unread) + content.decode(), deck.diagnostics + left_out


def _as_comment(unread: Diagnostic, lang: str) -> str:
    """What a spreadsheet's cell held, so that the YAML copy does not drop it without trace."""
    text = f"{unread.place.cell} = {unread.place.source} ({unread.message.render(lang)})"
    return f"# {''.join(filter(str.isprintable, excerpt(text, deck_limits.TEXT_LENGTH)))}\n"


def require_room(cards: int) -> None:
    if cards > limits.CARDS:
        raise CardgenError(T("too-many-cards", count=cards, limit=limits.CARDS))


def is_outdated(draft: Draft) -> bool:
    """Whether its file has been changed by something else."""
    return draft.path is not None and digest_of(Path(draft.path)) not in (None, draft.digest)


def is_shipped(path: Path) -> bool:
    return any(path == shipped.resolve() for shipped in api.shipped_decks().values())


def digest_of(path: Path) -> str | None:
    """A fingerprint of the file's content, or None if there is none to read."""
    try:
        with path.open("rb") as file:
            return hashlib.sha256(file.read(deck_limits.FILE_BYTES + 1)).hexdigest()
    except (OSError, ValueError):
        return None
