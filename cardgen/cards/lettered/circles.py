"""A card's circles, gathered from all that its sentences say of them."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from cardgen.cards.lettered.naming import Namer, fault
from cardgen.cards.lettered.relations import Relations
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import (
    Angle,
    Defined,
    Length,
    equality,
    measure,
)
from cardgen.notation import facts as f
from cardgen.notation.wording import worded


class Circles:
    def __init__(self, namer: Namer, relations: Relations) -> None:
        self._namer, self._relations = namer, relations
        self.all: list[f.Circle] = []
        self.has_part_of_a_disc = False
        self._sizes: list[tuple[int, f.Parts]] = []

    def add(self, circle: f.Circle) -> None:
        """What is said of « le cercle » is said of the last one."""

        def is_same(other: f.Circle) -> bool:
            is_named = (circle.centre and other.centre) or (circle.diameters and other.diameters)
            shared = {*map(frozenset, circle.diameters)} & {*map(frozenset, other.diameters)}
            return bool(shared or (circle.centre and circle.centre == other.centre) or not is_named)

        if circle.part not in ("", "half-disc"):
            raise fault("cannot-show", fact=worded((circle,)))
        self.has_part_of_a_disc |= bool(circle.part)
        rank = next((at for at in reversed(range(len(self.all))) if is_same(self.all[at])), len(self.all))
        old = (*self.all, f.Circle())[rank]
        points, diameters = (
            dict.fromkeys(old.points + circle.points),
            {frozenset(d): d for d in old.diameters + circle.diameters},
        )
        self.all[rank : rank + 1] = [f.Circle((*points,), old.centre or circle.centre, (*diameters.values(),))]

    def add_size(self, size: f.Parts) -> None:
        """A radius or a diameter, of the last circle."""
        self._sizes.append((len(self.all) - 1, size))

    def finish(self) -> None:
        """Put them in the layout, once all their points are known."""
        self.all = [
            self._round(circle, [each for at, each in self._sizes if at == rank])
            for rank, circle in enumerate(self.all)
        ]

    def _round(self, circle: f.Circle, sizes: Sequence[f.Parts]) -> f.Circle:
        layout, diameters = self._namer.layout, circle.diameters
        points = (*dict.fromkeys((*(end for ends in diameters for end in ends), *circle.points)),)
        centre = circle.centre or (self._namer.spare() if len(diameters) != 1 else "")
        if not points or (not circle.centre and not diameters and len(points) < 3):
            raise fault("loose-circle")
        for ends in diameters:
            self._namer.put_on(centre, ends) if centre else layout.segments.append(ends)
            for point in (each for each in points if each not in ends):
                right = measure(Angle(point, *ends), Exact(90))
                if not centre or all(layout.is_drawn((point, end)) for end in ends):
                    layout.segments += [(point, end) for end in ends]
                    layout.facts.append(Defined("on-a-half-circle", (point, *ends), (right,)))
        if centre:
            self._namer.distinct((centre, *points))
            radii = [Length.of(centre, each) for each in points]
            layout.facts += [
                Defined("on-a-circle", (centre, *points), tuple(equality(*pair) for pair in combinations(radii, 2)))
            ] * bool(points[1:])
            layout.segments += (
                [] if any(centre in ends for ends in (*layout.drawn, *layout.rows)) else [(centre, points[0])]
            )
            layout.segments += [(centre, each) for each in points if each not in layout.points]
        for parts in sizes:
            (value,) = parts.values
            drawn = [each for each in points if layout.is_drawn((centre, each))] or points
            ends = diameters[0] if diameters and (parts.noun == "diameter" or not centre) else (centre, drawn[0])
            times = Fraction(1 + (ends in diameters), 1 + (parts.noun == "diameter"))
            layout.facts.append(
                self._relations.measure(
                    Length.of(*ends),
                    replace(value, quantity=value.quantity._replace(number=value.quantity.number * times)),
                )
            )
        return f.Circle(points, centre, diameters)
