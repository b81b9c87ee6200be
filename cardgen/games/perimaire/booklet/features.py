"""What a deck's figures ask of a pupil, which decides what the booklet has to explain."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.games.perimaire.card import PerimaireCard


@dataclass(frozen=True)
class Features:
    """The cards with a hole, with diagonals of squares, and with any other slanted edge."""

    holed: list[PerimaireCard]
    diagonal: list[PerimaireCard]
    slanted: list[PerimaireCard]


def features_of(cards: Sequence[PerimaireCard]) -> Features:
    borders = [(card, card.sides_and_diagonals) for card in cards]
    return Features(
        holed=[card for card in cards if len(card.rings) > 1],
        diagonal=[card for card, border in borders if border and border[1]],
        slanted=[card for card, border in borders if not border],
    )


def example_moves(cards: Sequence[PerimaireCard]) -> tuple[PerimaireCard, dict[str, PerimaireCard]]:
    """The top card that shows the most kinds of move, with a card for each: area, perimeter, both, neither."""
    areas, perimeters = Counter(card.area for card in cards), Counter(card.perimeter for card in cards)
    cells = Counter((card.area, card.perimeter) for card in cards)

    def kinds(card: PerimaireCard) -> int:
        area, perimeter, both = areas[card.area], perimeters[card.perimeter], cells[card.area, card.perimeter]
        return (area > both) + (perimeter > both) + (both > 1) + (area + perimeter - both < len(cards))

    top = max(cards, key=kinds)
    found = {(card.area == top.area, card.perimeter == top.perimeter): card for card in cards[::-1] if card is not top}
    names = {(True, False): "area", (False, True): "perimeter", (True, True): "both", (False, False): "neither"}
    return top, {name: found[shared] for shared, name in names.items() if shared in found}
