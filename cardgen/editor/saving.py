"""From a draft to its deck, and to a file."""

import os
import re
import unicodedata
from itertools import count
from pathlib import Path

from cardgen.decks import dump_deck, from_data, parse_deck, update_yaml
from cardgen.decks.model import Deck
from cardgen.editor.drafts import Draft
from cardgen.editor.opening import digest_of, is_outdated
from cardgen.errors import CardgenError
from cardgen.files import write_file
from cardgen.games.registry import SCHEMAS
from cardgen.words import Catalog

T = Catalog(__file__)
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class ChangedOnDiskError(CardgenError):
    """Saving would replace someone else's changes."""


def deck_of(draft: Draft) -> Deck:
    """The deck as it will be read once saved, with whatever its file holds that the page cannot show."""
    edited = _edited(draft)
    if draft.source is None or edited.diagnostics:
        return edited
    return parse_deck(_content(draft, edited), f"{draft.name}.yaml", SCHEMAS)


def save(draft: Draft, folder: Path, *, copy: bool = False, replace: bool = False) -> Path:
    """Write the draft to its own file or, if it has none, to a new one in `folder`."""
    edited = _edited(draft)
    for dropped in edited.diagnostics:
        # A value too long to be read, say, would be missing from the file.
        if dropped.code != "no-cards":
            raise CardgenError(dropped.message)
    content = _content(draft, edited)
    if draft.path and draft.in_place and not copy:
        path = Path(draft.path)
        if not replace and is_outdated(draft):
            raise ChangedOnDiskError(T("changed-on-disk", name=path.name))
        write_file(path, content, replace=True)
    else:
        path = _free_path(folder, file_stem(draft))
        try:
            write_file(path, content, replace=False)
        except CardgenError as error:
            raise CardgenError(T("cannot-save-here", cause=error.message)) from error
    draft.path, draft.digest, draft.saved, draft.in_place = str(path), digest_of(path), draft.deck, True
    return path


def file_stem(draft: Draft) -> str:
    """A name after the deck's title, made only of what every system allows."""
    title = unicodedata.normalize("NFKD", draft.deck["settings"].get("title") or draft.name).lower().replace("×", "x")
    words = re.findall("[a-z0-9]+", "".join(char for char in title if not unicodedata.combining(char)))
    stem = "-".join(words)[:50].strip("-")
    return draft.game if not stem or _WINDOWS_DEVICES.fullmatch(stem) else stem


def _free_path(folder: Path, stem: str) -> Path:
    paths = (folder / (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml") for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _edited(draft: Draft) -> Deck:
    cards = [card["fields"] for card in draft.deck["cards"]]
    return from_data({**draft.deck["settings"], "game": draft.game, "cards": cards}, draft.name, SCHEMAS)


def _content(draft: Draft, edited: Deck) -> bytes:
    if draft.source is None:
        return dump_deck(edited, ".yaml", SCHEMAS)[0]
    origins = [card["origin"] for card in draft.deck["cards"]]
    return update_yaml(draft.source, edited, origins, SCHEMAS).encode()
