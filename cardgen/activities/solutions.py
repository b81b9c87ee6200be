"""Worked solutions: each card's label, its true figure, its answers, and how they are found."""

from cardgen.activities.edition import Edition
from cardgen.activities.entries import Entries, Entry
from cardgen.activities.questions import answered, own_prompt
from cardgen.cards.card import Card, View, level_of
from cardgen.cards.citing import by_label
from cardgen.paper.blocks import Title
from cardgen.paper.flow import Block
from cardgen.words import Catalog, Message

T = Catalog(__file__, "solutions")


def solutions(edition: Edition, title: Message) -> list[Block]:
    cards = by_label([*edition.cards, *edition.unplayed])
    return [Title(edition.look.title, title), Entries([_entry(card, edition) for card in cards])]


def _entry(card: Card, edition: Edition) -> Entry:
    look, level = edition.look, level_of(card)
    return Entry(
        T("card", id=card.id),
        level.label if level else "",
        card.least_size(View.SOLUTION, look, edition.fonts),
        lambda pen, box: card.draw(pen, box, look, View.SOLUTION),
        answered(card, [*card.answers]),
        own_prompt(card) or "",
    )
