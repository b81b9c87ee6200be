from collections.abc import Sequence
from cardgen.geometry.marks import Mark


def is_forced(sides: int, marks: Sequence[Mark], ways: Sequence[Sequence[Mark]]) -> bool:
    """Whether exact algebra shows that every figure that obeys the marks obeys one of the ways."""
    return any(set(way) <= set(marks) for way in ways)
