"""Finds, in a deck, the cards that illustrate a rule."""

from collections import Counter
from collections.abc import Sequence

from cardgen.activities.perimaire.values import area_of, perimeter_of
from cardgen.cards.card import Answer, Card


def example_moves(cards: Sequence[Card]) -> tuple[Card, dict[str, Card]]:
    """The top card that shows the most kinds of move, with a card for each: area, perimeter, both, neither."""
    values = [(area_of(card), perimeter_of(card)) for card in cards]
    areas, perimeters = (Counter(column) for column in zip(*values, strict=True))
    cells = Counter(values)

    def kinds(card: Card) -> int:
        area, perimeter = areas[area_of(card)], perimeters[perimeter_of(card)]
        both = cells[area_of(card), perimeter_of(card)]
        return (area > both) + (perimeter > both) + (both > 1) + (area + perimeter - both < len(cards))

    top = max(cards, key=kinds)
    others = (card for card in reversed(cards) if card is not top)
    found = {(area_of(card) == area_of(top), perimeter_of(card) == perimeter_of(top)): card for card in others}
    names = {(True, False): "area", (False, True): "perimeter", (True, True): "both", (False, False): "neither"}
    return top, {name: found[shared] for shared, name in names.items() if shared in found}


def example_round(cards: Sequence[Card]) -> dict[str, Card]:
    """A "first" card, then a card for each kind of move, as laid on the one before. A deck may lack some."""
    top, moves = example_moves(cards)
    laid = _leading_to(top, moves, cards) | ({"both": moves["both"]} if "both" in moves else {})
    unlike = (card for card in cards if area_of(card) != area_of(top) and perimeter_of(card) != perimeter_of(top))
    wrong = next((card for card in unlike if card is not laid["first"]), None)
    return laid | ({"neither": wrong} if wrong else {})


def _leading_to(top: Card, moves: dict[str, Card], cards: Sequence[Card]) -> dict[str, Card]:
    """By an area and then a perimeter, or else by one of them."""
    rows: dict[Answer, dict[Answer, Card]] = {}
    for card in cards:
        rows.setdefault(area_of(card), {}).setdefault(perimeter_of(card), card)
    for area, row in rows.items():
        if area != area_of(top) and perimeter_of(top) in row and len(row) > 1:
            second = row.pop(perimeter_of(top))
            return {"first": next(iter(row.values())), "area": second, "perimeter": top}
    kind = next((each for each in ("area", "perimeter") if each in moves), None)
    return {"first": moves[kind], kind: top} if kind else {"first": top}
