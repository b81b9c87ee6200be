"""From a draft to its deck, and to a file."""

from dataclasses import replace

from cardgen.decks import from_data
from cardgen.decks.model import Deck
from cardgen.decks.writing import dump_deck
from cardgen.decks.yaml_update import revised_deck, update_yaml
from cardgen.editor.drafts import Draft, Sighting, digest_of
from cardgen.editor.opening import is_outdated
from cardgen.editor.storage import Storage
from cardgen.errors import CardgenError
from cardgen.filenames import safe_stem
from cardgen.games import SCHEMAS


class ChangedOnDiskError(CardgenError):
    """Saving would replace someone else's changes."""


def deck_of(draft: Draft) -> Deck:
    """The deck as it will be read once saved, with whatever its file holds that the page cannot show."""
    edited = _edited(draft)
    if draft.source is None or edited.diagnostics:
        return edited
    return revised_deck(draft.source, edited, _origins(draft), SCHEMAS)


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
    for dropped in edited.diagnostics:
        # A value too long to be read, say, would be missing from the file.
        if dropped.code != "no-cards":
            raise CardgenError(dropped.message)
    if draft.source is None:
        return dump_deck(edited, ".yaml", SCHEMAS)[0]
    return update_yaml(draft.source, edited, _origins(draft), SCHEMAS).encode()


def file_stem(draft: Draft) -> str:
    """A name after the deck's title, made only of what every system allows."""
    return safe_stem((draft.deck["settings"].get("title") or draft.name).lower(), 50) or draft.game


def _edited(draft: Draft) -> Deck:
    cards = [card["fields"] for card in draft.deck["cards"]]
    return from_data({**draft.deck["settings"], "game": draft.game, "cards": cards}, draft.name, SCHEMAS)


def _origins(draft: Draft) -> list[int | None]:
    return [card["origin"] for card in draft.deck["cards"]]
