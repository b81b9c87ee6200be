"""From a draft to its deck, and to a file."""

from dataclasses import replace

from cardgen.decks import from_data
from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Deck
from cardgen.decks.writing import dump_deck
from cardgen.decks.yaml_update import revised_deck, update_yaml
from cardgen.editor.drafts import Draft, Sighting, digest_of, title_of
from cardgen.editor.opening import is_outdated
from cardgen.editor.storage import Storage
from cardgen.errors import CardgenError
from cardgen.filenames import safe_stem
from cardgen.games import SCHEMAS
from cardgen.words import Catalog

T = Catalog(__file__)


class ChangedOnDiskError(CardgenError):
    """Saving would replace someone else's changes."""


def deck_of(draft: Draft) -> Deck:
    """The deck as it will be read once saved, with whatever its file holds that the page cannot show."""
    edited = _edited(draft)
    if draft.text is None or _dropped(edited):
        return _as_read(draft)
    return revised_deck(draft.text, edited, _origins(draft), SCHEMAS)


def save(draft: Draft, storage: Storage, *, copy: bool = False, overwrite: bool = False) -> Draft:
    """Write the draft to its own file or, if it has none, to a new one."""
    content = file_content(draft)
    place = None if copy else draft.own_place
    if place is None:
        place = storage.add_deck(file_stem(draft), content)
    elif overwrite or not is_outdated(draft, storage):
        storage.replace_deck(place, content)
    elif storage.read_deck(place) != content:
        raise ChangedOnDiskError(storage.news("changed-on-disk", name=storage.filename(place)))
    written = Sighting(place=place, digest=digest_of(content), held=digest_of(draft.deck), in_place=True)
    return draft if written == draft.file else replace(draft, sightings=[*draft.sightings, written])


def file_content(draft: Draft) -> bytes:
    edited = _edited(draft)
    for fault in _dropped(edited):
        raise CardgenError(T("unsavable-card", id=fault.card, cause=fault.message) if fault.card else fault.message)
    if draft.text is None:
        return dump_deck(edited, ".yaml", SCHEMAS)[0]
    return update_yaml(draft.text, edited, _origins(draft), SCHEMAS).encode()


def file_stem(draft: Draft, lang: str = "") -> str:
    """A name after the deck's title, made only of what every system allows."""
    return safe_stem((title_of(draft.deck["settings"], lang) or draft.name).lower(), 50) or draft.game


def _edited(draft: Draft) -> Deck:
    """A text that cannot be read yet, such as half an outline, stays in its card as it was typed."""
    deck = _as_read(draft)
    for record, card in zip(deck.cards, draft.deck["cards"], strict=False):
        typed = {name: card["fields"].get(name) for name in record.unreadable}
        record.values |= {name: text for name, text in typed.items() if isinstance(text, str)}
    return deck


def _dropped(edited: Deck) -> list[Diagnostic]:
    """The faults of values that a file would not hold: too long, say."""

    def is_kept(fault: Diagnostic) -> bool:
        if fault.index is None or fault.code in ("too-large", "unknown-key"):
            return fault.code == "no-cards"
        return edited.cards[fault.index].unreadable <= edited.cards[fault.index].values.keys()

    return [fault for fault in edited.diagnostics if not is_kept(fault)]


def _as_read(draft: Draft) -> Deck:
    cards = [card["fields"] for card in draft.deck["cards"]]
    return from_data({"game": draft.game, **draft.deck["settings"], "cards": cards}, draft.name, SCHEMAS)


def _origins(draft: Draft) -> list[int | None]:
    return [card["origin"] for card in draft.deck["cards"]]
