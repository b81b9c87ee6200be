"""No save replaces work that its tab has not seen, and every edit is either saved or offered again.

A tab always says what it has seen. If another tab has moved the draft on since, it gets a draft of its own, which knows
the file only as that tab knew it. Saving then finds that the file has changed, and asks.
"""

from dataclasses import dataclass, replace

from cardgen.editor.drafts import Draft, Drafts, EditedDeck, digest_of, new_id


@dataclass(frozen=True)
class TabVersion:
    """The deck that a tab shows.

    `stamps` names each version that the tab may have left on the server, oldest first; the last is `deck`'s.
    `saves` is how many of the draft's saves it knows of.
    """

    deck: EditedDeck
    stamps: list[str]
    saves: int


def receive(version: TabVersion, draft: Draft, drafts: Drafts) -> Draft:
    """The draft that is to hold a tab's version: `draft` if that overwrites nothing unseen, or else another."""
    in_step = draft.stamp in version.stamps or (draft.deck, draft.saves) == (version.deck, version.saves)
    return _holding(draft, version) if in_step else branch(version, draft, drafts)


def branch(version: TabVersion, draft: Draft, drafts: Drafts) -> Draft:
    # Named after the point of parting, so that a version sent again, because no answer came, makes no further draft.
    branch_id = digest_of(ascii([draft.id, *version.stamps[:2]]).encode())[:32]
    begun = drafts.get(branch_id)
    if begun and begun.stamp in version.stamps:
        return _holding(begun, version)
    seen = draft.sightings[: version.saves + 1]
    return _holding(replace(draft, id=new_id() if begun else branch_id, sightings=seen), version)


def _holding(draft: Draft, version: TabVersion) -> Draft:
    return replace(draft, deck=version.deck, stamp=version.stamps[-1], discarded=False, notices=[])
