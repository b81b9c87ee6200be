"""Values as a pupil counts them on a grid: « 7 carreaux », « 4 côtés + 4 diagonales »."""

from cardgen.cards.card import Grade
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Topic
from cardgen.geometry.levels import Level
from cardgen.geometry.spelling import spell_number
from cardgen.geometry.units import Unit
from cardgen.words import Catalog, Message

T = Catalog(__file__, "card")


def squares(count: Exact) -> Message:
    return T("area-in-squares", count=float(count), number=spell_number(count))


def sides_and_diagonals(sides: int, diagonals: int) -> Message:
    if not diagonals:
        return T("perimeter-in-squares", count=sides, number=spell_number(Exact(sides)))
    return T("counted" if sides else "counted-diagonals", sides=sides, diagonals=diagonals)


def counted_grade(topic: Topic, has_diagonals: bool, unit: Unit | None) -> Grade:
    if topic is Topic.AREA and unit not in (None, Unit.CM):
        return Grade(Level.CM2, T("needs-unit-of-area", unit=unit))
    if topic is Topic.PERIMETER and has_diagonals:
        return Grade(Level.CM2, T("needs-diagonals"))
    return Grade(Level.CM1, T("needs-counting"))
