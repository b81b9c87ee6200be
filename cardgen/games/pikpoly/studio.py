"""The figures of one deck, constructed one card after another so that no two look alike."""

from collections import defaultdict
from collections.abc import Iterable

from cardgen.geometry.appearance import more_special
from cardgen.geometry.construction import Brief, Gallery, construct
from cardgen.geometry.marks import Mark
from cardgen.geometry.natures import STANDARD_NATURES, Nature
from cardgen.geometry.solver import Points


class Studio:
    """A figure depends on its card's label and marks, and on others only if it would resemble one of the same nature."""

    def __init__(self, declared: Iterable[Nature]) -> None:
        self.natures = STANDARD_NATURES.union(declared)
        self.galleries: defaultdict[Nature, Gallery] = defaultdict(Gallery)

    def brief(self, nature: Nature, marks: tuple[Mark, ...]) -> Brief:
        return Brief(nature.sides, marks, more_special(nature, self.natures))

    def sketch(self, label: str, nature: Nature, marks: tuple[Mark, ...]) -> Points | None:
        return construct(self.brief(nature, marks), label, self.galleries[nature])

    def hang(self, nature: Nature, points: Points) -> None:
        self.galleries[nature].add(points)
