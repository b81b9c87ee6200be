"""A hand that finds the cards that fit without reading the others, so that a turn costs as little in any deck."""

from collections.abc import Iterator, Sequence

_FEW = 8


class Hand:
    """Cards in the order in which they came. A choice among them is an integer, whose bit `n` stands for the nth."""

    def __init__(self, areas: Sequence[int], perimeters: Sequence[int], cards: Sequence[int]) -> None:
        self._areas = areas
        self._perimeters = perimeters
        self._arrivals: list[int] = []
        self._bits: dict[int, int] = {}
        self._by_area: dict[int, int] = {}
        self._by_perimeter: dict[int, int] = {}
        self.whole = 0
        self.take(cards)

    def __iter__(self) -> Iterator[int]:
        return iter(self._bits)

    def __len__(self) -> int:
        return len(self._bits)

    def take(self, cards: Sequence[int]) -> None:
        areas, perimeters, by_area, by_perimeter = self._areas, self._perimeters, self._by_area, self._by_perimeter
        bit = first = 1 << len(self._arrivals)
        self._arrivals += cards
        for card in cards:
            self._bits[card] = bit
            area, perimeter = areas[card], perimeters[card]
            by_area[area] = by_area.get(area, 0) | bit
            by_perimeter[perimeter] = by_perimeter.get(perimeter, 0) | bit
            bit <<= 1
        self.whole |= bit - first

    def give(self, card: int) -> None:
        self.whole ^= self._bits.pop(card)

    def fitting(self, top: int) -> int:
        """The choice of the cards that have the area or the perimeter of `top`."""
        alike = self._by_area.get(self._areas[top], 0) | self._by_perimeter.get(self._perimeters[top], 0)
        return alike & self.whole

    def among(self, choice: int, card: int) -> bool:
        return choice & self._bits.get(card, 0) != 0

    def nth(self, choice: int, rank: int) -> int:
        """The card of a choice that came after `rank` others of that choice."""
        skipped = 0
        while rank > _FEW:
            half = choice.bit_length() // 2
            early = choice & ((1 << half) - 1)
            if rank < (count := early.bit_count()):
                choice = early
            else:
                choice, rank, skipped = choice >> half, rank - count, skipped + half
        while rank:
            choice &= choice - 1
            rank -= 1
        return self._arrivals[skipped + (choice & -choice).bit_length() - 1]
