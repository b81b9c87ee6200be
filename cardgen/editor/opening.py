"""Turning a file, an upload or a generated deck into a draft."""

from dataclasses import replace

from cardgen.cards.families import FAMILIES
from cardgen.decks import limits as deck_limits
from cardgen.decks import parse_deck
from cardgen.decks.assembly import card_lists
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Deck, Record, Value
from cardgen.decks.names import card_vocabulary
from cardgen.decks.reading import YAML_SUFFIXES
from cardgen.decks.schema import Shape
from cardgen.decks.writing import dump_deck
from cardgen.decks.yaml_source import parsed_source
from cardgen.editor import limits
from cardgen.editor.drafts import NO_FILE, Draft, Drafts, EditedCard, EditedDeck, Sighting, digest_of, new_id
from cardgen.editor.panels import PANELS
from cardgen.editor.storage import Storage
from cardgen.editor.wording import problem
from cardgen.errors import CardgenError
from cardgen.games import SCHEMAS, games_for
from cardgen.registry import GAMES
from cardgen.verify import DeckError, Report
from cardgen.words import LANGUAGES, Catalog, excerpt, render

T = Catalog(__file__)
_TYPED_POINTS = (Shape.POINTS, Shape.RING, Shape.RINGS)


def open_file(place: str, storage: Storage, *, outdated_too: bool = True) -> Draft:
    """The unsaved work on a deck file if there is any, or else a draft of the file as it is.

    `outdated_too` accepts unsaved work that was begun before the file last changed.
    """
    drafts = Drafts(storage)
    known = [draft for draft in drafts.newest_first() if draft.file["place"] == place]
    current = [draft for draft in known if not is_outdated(draft, storage)]
    usable = [draft for draft in (known if outdated_too else current) if draft.unsaved] or current
    return drafts.put(usable[0]) if usable else open_afresh(place, storage)


def open_afresh(place: str, storage: Storage) -> Draft:
    """A new draft of a deck file, which no other tab shares."""
    content, filename = storage.read_deck(place), storage.filename(place)
    if content is None:
        raise CardgenError(T("not-found"))
    deck = parse_deck(content, filename, SCHEMAS)
    draft = draft_of(deck)
    # A spreadsheet has formats, formulas and columns that would not survive being written back.
    in_place = filename.lower().endswith(YAML_SUFFIXES) and deck.source is not None and not is_ready(place, storage)
    opened = Sighting(place=place, digest=digest_of(content), held=digest_of(draft.deck), in_place=in_place)
    return Drafts(storage).put(replace(draft, sightings=[opened]))


def open_upload(content: bytes, filename: str) -> Draft:
    return draft_of(parse_deck(content, filename, SCHEMAS))


def blank_draft(game: str, lang: str) -> Draft:
    panel = PANELS[game]
    fields = {name: render(value, lang) for name, value in panel.BLANK_CARD.items()}
    card = EditedCard(key=new_id(), origin=None, fields={"id": "1", **fields})
    deck = EditedDeck(settings={"game": game, "language": lang, **panel.BLANK_SETTINGS}, cards=[card])
    return Draft(game, game, deck, sightings=[{**NO_FILE, "held": digest_of(deck)}])


def draft_of(deck: Deck) -> Draft:
    if deck.family is None:
        raise DeckError(Report(deck, None, [], deck.diagnostics))
    require_room(len(deck.cards))
    cards = [EditedCard(key=new_id(), origin=card.index, fields=_fields(card, deck)) for card in deck.cards]
    edited = EditedDeck(settings=deck.settings.values, cards=cards)
    source, told = _as_yaml(deck) if deck.source is None else (deck.source, [])
    notices = [{lang: problem(each, lang, located=True) for lang in LANGUAGES} for each in told]
    return Draft(deck.name, games_for(FAMILIES[deck.family])[0].name, edited, source, notices=notices)


def reread(text: str, draft: Draft) -> EditedDeck:
    """The deck that a draft comes to hold when the text of its file is retyped."""
    lines = text.replace("\r\n", "\n").split("\n")
    content = ("\r\n" if "\r\n" in (draft.text or "") else "\n").join(lines).encode(errors="replace")
    new = open_upload(content, f"{draft.game}.yaml")
    if new.game != draft.game:
        raise CardgenError(T("other-game", game=GAMES[draft.game].label))
    if len(new.deck["cards"]) == len(draft.deck["cards"]):
        for card, old in zip(new.deck["cards"], draft.deck["cards"], strict=True):
            card["key"] = old["key"]
    return {**new.deck, "source": new.source or ""}


def _fields(card: Record, deck: Deck) -> dict[str, Value]:
    """Its values, and any points that were left half typed, which go back into their box to be finished."""
    if not card.unreadable or deck.source is None:
        return card.values
    names = card_vocabulary(SCHEMAS)
    root = parsed_source(deck.source, tuple(SCHEMAS)).layout.root
    nodes = [node for _, cards in card_lists(root) for node in cards.items or []]
    typed = {
        field.name: value.text
        for key, value in nodes[card.index or 0].pairs or []
        if (field := names.find(key.text)) and field.name in card.unreadable and field.shape in _TYPED_POINTS
        if 0 < len(value.text) <= deck_limits.TEXT_LENGTH
    }
    return {**card.values, **typed}


def _as_yaml(deck: Deck) -> tuple[str, list[Diagnostic]]:
    """A spreadsheet or a generated deck as the text of a deck file, and what its user should be told."""
    content, losses = dump_deck(deck, ".yaml", SCHEMAS)
    lang = deck.settings.text("language", "fr")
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


def is_outdated(draft: Draft, storage: Storage) -> bool:
    """Whether its file holds something that it has not seen. One that cannot be read may."""
    place = draft.file["place"]
    try:
        content = storage.read_deck(place) if place else None
    except CardgenError:
        return True
    return content is not None and digest_of(content) != draft.file["digest"]


def is_ready(place: str | None, storage: Storage) -> bool:
    return place in storage.ready_decks().values()
