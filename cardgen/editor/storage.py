"""Where drafts and deck files are kept. The rest of the editor knows no path and no disk."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from cardgen.words import Catalog


class Storage(Protocol):
    """A draft goes by its id. A deck file goes by its *place*: text that only the storage makes or interprets.

    A write is whole or not at all, and a failure raises `CardgenError`. The editor answers one request at a time, and
    counts on no other writer between a read and the write that follows it in that request.
    """

    news: Catalog
    """Words `saved-as`, `changed-on-disk` and `outdated`, which depend on where decks are kept."""

    def draft_times(self) -> Mapping[str, float]:
        """When each draft was last written, in seconds since the epoch."""

    def read_draft(self, draft_id: str) -> bytes | None: ...

    def write_draft(self, draft_id: str, content: bytes) -> None: ...

    def delete_draft(self, draft_id: str) -> None: ...

    def ready_decks(self) -> Mapping[str, str]:
        """The place of each shipped deck, by its name."""

    def own_decks(self, also: Iterable[str]) -> list[str]:
        """The places of the user's YAML decks, and those of `also` that still exist, newest first."""

    def filename(self, place: str) -> str: ...

    def read_deck(self, place: str) -> bytes | None:
        """None if nothing is there. A file too large to be a deck may be cut short, just past the limit."""

    def replace_deck(self, place: str, content: bytes) -> None: ...

    def add_deck(self, stem: str, content: bytes) -> str:
        """Write a YAML file named after `stem`, replacing nothing, and return its place."""
