"""What a card's fields claim, read exactly: its letters, a nature, marks and perhaps points."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from cardgen.cards.marked.given_points import PointsError, named_points, read_points
from cardgen.cards.marked.implied import Implied, implied_by
from cardgen.cards.marked.notation.declared import Description, read_nature
from cardgen.cards.marked.notation.givens import Given, read_givens
from cardgen.cards.marked.notation.letters import Clues, UnknownVerticesError
from cardgen.cards.marked.notation.marking import is_same_figure, mark_error
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Record
from cardgen.errors import CardgenError
from cardgen.geometry.lettering import PLAIN, Lettering
from cardgen.geometry.natures import PLAIN_NATURES, Nature, nature_names
from cardgen.geometry.number_parser import NumberError
from cardgen.geometry.polygon.exact_figure import ExactPoints
from cardgen.geometry.polygon.examples import Corners
from cardgen.geometry.polygon.marks import VERTICES, Mark
from cardgen.geometry.units import Unit, UnitError
from cardgen.notation.facts import Circle, OnGrid, Parts, Scalene
from cardgen.notation.unlettered import go_together
from cardgen.proofs.polygon.decision import Status
from cardgen.proofs.polygon.verdict import decide
from cardgen.words import Catalog, closest, excerpt

T = Catalog(__file__, "checks")

_CODES: dict[type[CardgenError], str] = {NumberError: "bad-number", UnitError: "wrong-unit"}


@dataclass
class Claim:
    """`stating` gives the facts of each typed mark, by its position, and `refused` the fault of each that has one.

    `exact` and `points` are one figure. All are in ABCD and O, but for `at`: the vertices that the declared nature
    names, in the card's letters. Unless it `has_letters`, its lettering only tells its likely number of sides.
    `scalene` is the position of a mark that calls it so.
    """

    record: Record
    declared: Nature | None = None
    at: str = ""
    lettering: Lettering = PLAIN
    has_letters: bool = False
    lettered: bool = False
    stating: dict[int, list[Mark]] = field(default_factory=dict)
    refused: dict[int, CardgenError] = field(default_factory=dict)
    implied: tuple[Implied, ...] = ()
    on_grid: bool = False
    scalene: int | None = None
    exact: ExactPoints | None = None
    points: Corners | None = None
    problems: list[Diagnostic] = field(default_factory=list)

    @property
    def sides(self) -> int:
        return len(self.lettering.vertices)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(dict.fromkeys(mark for marks in self.stating.values() for mark in marks))

    @property
    def is_whole(self) -> bool:
        """Whether all its evidence could be read."""
        is_read = self.has_letters and not self.refused and "marks" not in self.record.unreadable
        return is_read and not (self.on_grid and self.exact is None)

    @property
    def leaves_nature_out(self) -> bool:
        """Whether it gives no nature, and enough to compute one."""
        known = self.record.values.keys() | self.record.unreadable
        return "nature" not in known and not known.isdisjoint({"marks", "points"})

    def report(
        self, key: str, name: str, item: int | None = None, severity: Severity = Severity.ERROR, /, **values: object
    ) -> None:
        """`key` names the sentence: the code, then any `/variant`."""
        self.problems.append(self.record.problem(key.partition("/")[0], T(key, **values), name, item, severity))


def read_claim(record: Record, unit: Unit | None = None) -> Claim:
    """`unit` is the deck's."""
    claim, givens = Claim(record), {}
    for item, given in read_givens(record.texts("marks"), record.lang):
        if isinstance(given, Given):
            givens[item] = given
        else:
            claim.refused[item] = given
    clues = Clues([*givens.values()], _read_nature(claim, Clues([*givens.values()], Description())))
    claim.on_grid = any(given.states(OnGrid) for given in givens.values())
    _read_letters(claim, clues, _working_unit(record, clues, unit))
    if claim.has_letters:
        _read_marks(claim, givens, clues.centres)
    for item, error in sorted(claim.refused.items()):
        claim.problems.append(record.problem(_CODES.get(type(error), "bad-mark"), error.message, "marks", item))
    if claim.has_letters:
        _read_points(claim)
    return claim


def _read_nature(claim: Claim, clues: Clues) -> Description:
    """Returns the nature that was meant, even if it is misspelt."""
    text, count = claim.record.text("nature"), len(claim.record.letters("points") or claim.record.points("points"))
    # « Rectangle » and « quelconque » are also said of a triangle.
    is_triangle = count == 3 if count else clues.is_triangle
    sides = 3 if is_triangle else 4 if count else clues.sides
    readings = (read_nature(text, each) for each in (3 if is_triangle else None, sides) if text)
    if described := next(filter(None, readings), None):
        claim.declared = described.nature
        return described
    if "nature" in claim.record.unreadable or claim.leaves_nature_out:
        return Description()
    known = [nature.label for nature in Nature]
    if not text:
        claim.report("missing-nature", "nature", known=known)
        return Description()
    near = closest(text, nature_names())
    claim.report(
        "unknown-nature/near" if near else "unknown-nature", "nature", text=excerpt(text), near=near, known=known
    )
    return read_nature(near or "") or Description()


def _working_unit(record: Record, clues: Clues, unit: Unit | None) -> Unit | None:
    """A card whose every length has its unit is worked in its own first one, whatever the other cards use."""
    typed = [each for given in clues.givens for each in given.units]
    return typed[0] if typed and all(typed) and not record.points("points") else unit


def _read_letters(claim: Claim, clues: Clues, unit: Unit | None) -> None:
    record, described = claim.record, clues.described
    sides = claim.declared.sides if claim.declared else None
    likely = sides or (described.nature.sides if described.nature and clues.sides == 3 else clues.sides)
    claim.lettering = Lettering(VERTICES[likely])
    try:
        if "points" in record.values:
            vertices, centre = named_points(record, sides, clues.centres)
        elif "points" in record.unreadable and not clues.letters <= set("ABCDO"):
            return
        else:
            is_four = claim.leaves_nature_out and _needs_a_fourth_vertex(clues)
            vertices, centre = VERTICES[4] if is_four else clues.vertices(likely), ""
    except PointsError as error:
        claim.problems.append(record.problem(error.code, error.message, "points", error.item))
        return
    except UnknownVerticesError as error:
        # A mark that could not be read may hold the letters that are wanting.
        if not claim.refused and "marks" not in record.unreadable:
            claim.problems.append(record.problem("missing-points", error.message, "marks"))
        return
    claim.lettering, claim.has_letters = Lettering(vertices, centre or clues.centre(vertices), unit), True
    facing = "".join(vertex for vertex in vertices if described.facing and vertex not in described.facing)
    claim.at = described.vertices or facing
    is_usual = (vertices, claim.lettering.centre) == (VERTICES[len(vertices)], PLAIN.centre)
    is_named = record.letters("points") or claim.at or clues.figures or clues.centres
    claim.lettered = bool(is_named) or not is_usual
    if described.figure and not is_same_figure(described.figure, vertices):
        claim.report("wrong-nature/other-figure", "nature", name=described.figure, own=vertices)


def _needs_a_fourth_vertex(clues: Clues) -> bool:
    """Three right angles name only A, B and C, yet they are those of a rectangle."""
    if clues.sides == 4 or clues.supposed_sides or clues.figures or not clues.letters <= set(VERTICES[4]):
        return False

    def verdict(vertices: str) -> tuple[Status, Nature | None]:
        marks = [mark for given in clues.givens for mark in given.marks(Lettering(vertices))]
        found = decide(len(vertices), marks)
        return found.status, found.nature

    try:
        if verdict(clues.vertices(3))[0] is not Status.IMPOSSIBLE:
            return False
        return verdict(VERTICES[4])[1] not in (None, *PLAIN_NATURES)
    except CardgenError:
        return False


def _read_marks(claim: Claim, givens: dict[int, Given], centres: Sequence[str]) -> None:
    lettering, inner = claim.lettering, ""
    for item, given in givens.items():
        try:
            marks = given.marks(lettering, (*inner,) if given.states(Parts) else ())
            _check_circles(given, [*lettering.vertices, *centres])
            if given.vagueness and not _is_symmetric(claim, [*givens.values()]):
                raise mark_error("vague", given.text, example=marks[-1].spelt(lettering))
            claim.stating[item] = marks
        except CardgenError as error:
            claim.refused[item] = error
        if given.figures:
            inner = given.figures[-1] * (len(given.figures[-1]) < claim.sides)
        if given.states(Scalene) and item not in claim.refused:
            claim.scalene = item
    with suppress(CardgenError):
        claim.implied = (*implied_by([givens[item] for item in claim.stating], lettering),)


def _check_circles(given: Given, known: Sequence[str]) -> None:
    """The centre of a circle through the vertices is seldom where the diagonals cross."""
    for fact in given.facts:
        if isinstance(fact, Circle) and fact.centre and fact.centre not in known:
            raise mark_error("circle-centre", given.text, name=fact.centre)


def _is_symmetric(claim: Claim, givens: Sequence[Given]) -> bool:
    """Whether « un angle droit » may be put on any corner: the other marks stay the same as the figure is turned."""
    placings = [each for given in givens for each in given.placings]
    if claim.at or claim.record.points("points") or not go_together(placings):
        return False
    lettered = [Given(each.text, tuple(fact for fact in each.facts if not isinstance(fact, Parts))) for each in givens]

    def stated(vertices: str) -> set[Mark]:
        marks = (mark for given in lettered for mark in given.marks(claim.lettering._replace(vertices=vertices)))
        return {replace(mark, subjects=(*sorted(mark.subjects),)) for mark in marks}

    own = claim.lettering.vertices
    try:
        return stated(own) == stated(own[1:] + own[0])
    except CardgenError:
        # That fault is reported on its own mark.
        return True


def not_scalene(claim: Claim, nature: Nature | None) -> Diagnostic | None:
    """The fault of a triangle that is said to be scalene, and has this nature."""
    if claim.scalene is None or nature is None or not nature.implies(Nature.ISOSCELES_TRIANGLE):
        return None
    message = mark_error("not-scalene", claim.record.texts("marks")[claim.scalene]).message
    return claim.record.problem("impossible-marks", message, "marks", claim.scalene)


def _read_points(claim: Claim) -> None:
    record = claim.record
    if record.points("points"):
        claim.exact, faults = read_points(record, claim.lettering, claim.on_grid)
        claim.problems += [record.problem(fault.code, fault.message, "points", fault.item) for fault in faults]
        claim.points = {name: (float(x), float(y)) for name, (x, y) in (claim.exact or {}).items()} or None
    elif claim.on_grid and "points" not in record.unreadable:
        example = claim.lettering.outer("A(0 ; 0) B(3 ; 1) C(2 ; 4)" + " D(-1 ; 3)" * (claim.sides == 4))
        claim.report("missing-points/grid", "marks", example=example)
