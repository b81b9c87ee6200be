"""What a sentence of a textbook states, as the marks that `geometry` reads."""

import re
from collections.abc import Callable
from functools import lru_cache

from cardgen.figures.marked.notation.descriptions import NATURE_WORD, Description, read_description
from cardgen.figures.marked.notation.shorthand import shorthand
from cardgen.figures.marked.notation.stated import Stated
from cardgen.figures.marked.notation.unlettered import ALONE, read_measures, read_property
from cardgen.geometry.natures import PLAIN_NATURES, Nature
from cardgen.geometry.statements import Relation, Statement

_ATOMS = {
    "POINT": "[A-Z]",
    "SEGMENT": "[A-Z]{2}",
    "ANGLE": "(?:<[A-Z]|<?[A-Z]{3})",
    "TERM": "(?:[A-Z]{2}|<[A-Z]|<?[A-Z]{3})",
    "VALUE": r"(?:(?:racine|sqrt) ?)?[\d√½(](?:(?! and | sides| angle| right| opposite| adjacent)[^A-Z=<])*",
}
_MIDPOINT = "{} midpoint of [{}]"
_IS_A = {"fr": "est un", "en": "is a"}
_MOST_TERMS = 60


def read_sentence(text: str) -> Stated | None:
    terms = shorthand(text)
    # « Les diagonales du losange EFGH sont… » speaks of the figure first.
    terms = re.sub(
        rf"^(diagonals|(?:\d )?(?:opposite )?sides(?: opposite)?) ((?:(?:{NATURE_WORD}) )*[A-Z]{{3,4}})\b",
        r"\2 and \1",
        terms,
    )
    # Letters alone are the start of a list that a comma has cut.
    return _clauses(terms) if not re.fullmatch("[A-Z]*", terms) and terms.count(" ") < _MOST_TERMS else None


def restated(statement: Statement, text: str) -> Stated | None:
    """`read_sentence`, for a text that `geometry` has read. Its two commonest forms need no pattern compiled."""
    if statement.relation is Relation.MIDPOINT and text in (
        form.format(statement.centre, statement.segments[0]) for form in (_MIDPOINT, "{} milieu de [{}]")
    ):
        return _midpoints(statement.centre, *statement.segments)
    if statement.nature and text in (
        f"{statement.figure} {verb} {statement.nature.label.render(lang)}" for lang, verb in _IS_A.items()
    ):
        return _stated_by(Description(statement.nature, statement.figure))
    return read_sentence(text)


@lru_cache(maxsize=4096)
def _clauses(terms: str) -> Stated | None:
    """The longest first clause that leaves a readable rest. Clauses meet at an "and", or after a description."""
    if whole := _clause(terms):
        return whole
    for cut in reversed([match.start() for match in re.finditer(" ", terms)]):
        head, rest = terms[:cut], terms[cut + 1 :]
        first = _clause(head) if rest.startswith("and ") else _described(head)
        if first and (others := _clauses(rest.removeprefix("and "))):
            return first | others
    return None


def _clause(terms: str) -> Stated | None:
    for pattern, meaning in _PATTERNS:
        if (match := re.fullmatch(pattern, terms)) and (stated := meaning(*match.groups(""))):
            return stated
    return _described(terms) or _property(terms)


def _described(terms: str) -> Stated | None:
    described = read_description(terms)
    return _stated_by(described) if described else None


def _stated_by(described: Description) -> Stated:
    nature, marks = described.nature, [" // ".join(described.bases)] if described.bases else []
    if nature and nature not in PLAIN_NATURES and not (marks and nature is Nature.TRAPEZOID):
        vertices = " et ".join(described.vertices) or (described.facing and f"{{facing {described.facing}}}")
        named = f"{described.figure or '{figure}'} est un {nature.label.render('fr')}"
        marks.insert(0, f"{named} en {vertices}" if vertices else named)
    sides = 4 if described.centre else nature.sides if nature and not described.figure else 0
    return Stated(tuple(marks), (described.figure,) if described.figure else (), (*described.centre,), sides=sides)


def _property(terms: str) -> Stated | None:
    words = [word for word in terms.split() if word != "and"]
    if "diagonals" in words:
        qualities = " ".join(word for word in words if word not in ("diagonals", "2"))
        return _pair("{1}{3}", "{2}{4}", qualities, are_diagonals=True)
    return read_property(words)


def _pair(first: str, second: str, qualities: str, are_diagonals: bool = False) -> Stated | None:
    """Two segments, then what is said of both: `⊥ and = and cross at I`."""
    if not re.fullmatch(r"(?:(?:[=⊥]|//|bisect|cross|and|(?:at )?[A-Z])(?: |$))+", qualities):
        return None
    words = qualities.split()
    # Sides that are perpendicular « en B » meet at their own end.
    centres = tuple(word for word in words if word.isupper() and not (word in first and word in second))
    marks = [f"{first} {word} {second}" for word in words if word in ("=", "⊥", "//")]
    if "bisect" in words:
        marks += [_MIDPOINT.format(centres[0] if centres else "{0}", each) for each in (first, second)]
    do_cross = are_diagonals or centres or "bisect" in words
    if not marks and not centres:
        return None
    return Stated(
        tuple(marks), centres=centres, diagonals=(first, second) if do_cross else (), sides=4 * bool(do_cross)
    )


def _marks(*marks: str) -> Stated:
    return Stated(tuple(mark.replace("<", "angle ") for mark in marks))


def _equal(terms: str, value: str = "") -> Stated:
    return _marks(" = ".join([*terms.split(" and "), value] if value else terms.split(" and ")))


def _right(corners: str) -> Stated:
    return _marks(" = ".join([*(f"<{name}" for name in re.findall("[A-Z]+", corners)), "90"]))


def _both(first: str, second: str, description: str) -> Stated | None:
    one, other = (_described(f"{name} {description}") for name in (first, second))
    return one and other and one | other


def _of_side(description: str, *length: str) -> Stated | None:
    """« De côté 4 cm » speaks of every side only where they are all equal."""
    described = read_description(description)
    if described is None or described.nature not in (Nature.EQUILATERAL_TRIANGLE, Nature.RHOMBUS, Nature.SQUARE):
        return None
    return _stated_by(described) | _marks(f"{{sides}} = {''.join(length)}")


def _midpoints(centre: str, *segments: str) -> Stated:
    diagonals = tuple(filter(None, segments))
    marks = tuple(_MIDPOINT.format(centre, each) for each in diagonals)
    return Stated(marks, centres=(centre,) if centre.isalpha() else (), diagonals=diagonals, sides=4)


def _mirrored(axis: str, segment: str) -> Stated:
    return _marks(f"{axis} ⊥ {segment}") | _midpoints("{0}", segment) | Stated(diagonals=(axis,))


def _bisected(ray: str, angle: str) -> Stated | None:
    name = angle.removeprefix("<")
    first, vertex, last = list(name) if len(name) == 3 else [f"{{before {name}}}", name, f"{{after {name}}}"]
    end = ray.replace(vertex, "")
    return _marks(f"<{first}{vertex}{end} = <{end}{vertex}{last}")._replace(sides=4) if len(end) == 1 else None


def _equidistant(centre: str, points: str) -> Stated:
    return _marks(" = ".join(centre + point for point in re.findall("[A-Z]", points)))


def _diameters(first: str, second: str, centre: str) -> Stated:
    halves = _marks(" = ".join((centre or "{0}") + end for end in first + second))
    return halves | Stated(centres=tuple(centre), diagonals=(first, second), sides=4)


def _pythagoras(first: str, second: str, longest: str) -> Stated | None:
    """The equality holds exactly if the angle between the first two sides is right."""
    vertex, ends = set(first) & set(second), set(first) ^ set(second)
    return _right(f"{longest[0]}{min(vertex)}{longest[1]}") if len(vertex) == 1 and ends == set(longest) else None


def _on_circle(points: str, diameter: str) -> Stated | None:
    """From a point of a circle, a diameter is seen at a right angle."""
    others = set(points) - set(diameter)
    if len(others) != 1:
        return None
    return _right(f"{diameter[0]}{min(others)}{diameter[1]}") | Stated(figures=(points,) if points[1:] else ())


def _of_dimensions(description: str, length: str, width: str) -> Stated | None:
    described = read_description(description)
    if described is None or described.nature is not Nature.RECTANGLE:
        return None
    return _stated_by(described) | Stated((f"{{1}}{{2}} = {length}", f"{{2}}{{3}} = {width}"), vagueness=ALONE)


def _two_natures(first: str, second: str) -> Stated | None:
    one, other = read_description(first), read_description(second)
    return _stated_by(one) | _stated_by(other._replace(figure=one.figure)) if one and other else None


_MEANINGS: dict[str, Callable[..., Stated | None]] = {
    "on-grid": lambda: Stated(on_grid=True),
    "((?:TERM|VALUE)(?: = (?:TERM|VALUE))+)": lambda chain: _marks(chain) if re.search("[A-Z]", chain) else None,
    "(TERM(?: and TERM)+) =": _equal,
    "(TERM(?: and TERM)*)(?: =)? (VALUE)": _equal,
    "(TERM) and (TERM)(?: =)? respectively (VALUE) and (VALUE)": lambda a, b, x, y: _marks(f"{a} = {x}", f"{b} = {y}"),
    "(TERM) and (TERM)(?: =)? (VALUE) and (VALUE) respectively": lambda a, b, x, y: _marks(f"{a} = {x}", f"{b} = {y}"),
    "(.+?)(?: and)? (?:sides(?: =)? (VALUE)|(VALUE) sides)": _of_side,
    r"(?:(\d|every) )?(sides|angle)(?: =)? (VALUE(?: and VALUE)*)": read_measures,
    r"(ANGLE \+ ANGLE = VALUE)": _marks,
    r"(SEGMENT) squared \+ (SEGMENT) squared = (SEGMENT) squared": _pythagoras,
    r"(SEGMENT) squared = (SEGMENT) squared \+ (SEGMENT) squared": lambda a, b, c: _pythagoras(b, c, a),
    r"(SEGMENT) squared = (SEGMENT) squared [-−–] (SEGMENT) squared": lambda a, b, c: _pythagoras(a, c, b),
    "(?:triangle )?([A-Z]{3}|POINT)(?: triangle)? (?:on )?(?:half-)?circle diameter (SEGMENT)": _on_circle,
    "(.+?)(?: and)? (VALUE) (?:and width|on|by) (VALUE)": _of_dimensions,
    "([A-Z]{4} (?:rectangle|rhombus)) and (rectangle|rhombus)": _two_natures,
    "(ANGLE) (?:and (ANGLE) )?supplementary( ANGLE)?": lambda a, b, c: _marks(f"{a} + {b or c} = 180"),
    "(ANGLE) (?:and (ANGLE) )?complementary( ANGLE)?": lambda a, b, c: _marks(f"{a} + {b or c} = 90"),
    "((?:ANGLE|POINT)(?: and (?:ANGLE|POINT))*) right-angle": _right,
    "(<[A-Z]+) right": _right,
    "(?:2 |3 )?right-angle (?:at )?((?:ANGLE|POINT)(?: and (?:at )?POINT)*)": _right,
    "(?:triangle )?([A-Z]{3}) and ([A-Z]{3}) (?:2 )?(.+)": _both,
    "(SEGMENT) and (SEGMENT) (.+)": _pair,
    "(SEGMENT) ((?:=|⊥|//|cross)(?: and (?:=|⊥|//))?) (SEGMENT)( at POINT)?": lambda a, how, b, at: _pair(
        a, b, how + at
    ),
    "(POINT) crossing (?:diagonals )?(SEGMENT) and (SEGMENT)(?: cross)?": lambda at, a, b: _pair(a, b, at),
    "(POINT) crossing diagonals(?: cross)?": lambda at: Stated(centres=(at,), sides=4),
    f"(POINT) (?:centre|crossing diagonals) ((?:(?:{NATURE_WORD}) ?)*[A-Z]*)": lambda at, of: _described(
        f"{of} centre {at}"
    ),
    "(POINT) midpoint (SEGMENT)(?: and (?:midpoint )?(SEGMENT))?": _midpoints,
    "(POINT) midpoint (?:2 )?diagonals": lambda at: _midpoints(at, "{1}{3}", "{2}{4}"),
    "(?:(SEGMENT) midpoint|midpoint (SEGMENT)) (POINT)": lambda one, other, at: _midpoints(at, one or other),
    "(POINT) symmetry-centre(?: [A-Z]{4})?": lambda at: _midpoints(at, "{1}{3}", "{2}{4}"),
    "symmetry-centre(?: (POINT))?": lambda at: _midpoints(at or "{0}", "{1}{3}", "{2}{4}"),
    "(SEGMENT) bisects (SEGMENT)(?: at (POINT))?": lambda a, b, at: _midpoints(at or "{0}", b) | Stated(diagonals=(a,)),
    "(POINT) (?:mirror (POINT)|and (POINT) mirror) (?:about|in) (POINT)": lambda a, b, c, at: _midpoints(at, a + b + c),
    "(POINT) (?:mirror (POINT)|and (POINT) mirror) (?:about|in) (SEGMENT)": lambda a, b, c, by: _mirrored(
        by, a + b + c
    ),
    "(POINT) and (POINT) (?:respectively )?mirror (?:respectively )?(POINT) and (POINT) (?:about|in) (POINT)": (
        lambda a, b, c, d, at: _midpoints(at, c + a, d + b)
    ),
    "(SEGMENT) bisector-⊥ (SEGMENT)": _mirrored,
    "((POINT)POINT) symmetry-axis(?: [A-Z]{4})?": lambda axis, end: _mirrored(axis, f"{{before {end}}}{{after {end}}}"),
    "(SEGMENT) (?:bisector-<|bisects) (ANGLE)": _bisected,
    "(POINT) (?:on bisector-⊥ (SEGMENT)|equidistant (POINT(?: and POINT)+))": lambda at, a, b: _equidistant(at, a or b),
    "(POINT(?: and POINT)+) (?:2 )?(?:on )?circle centre (POINT)": lambda points, at: _equidistant(at, points),
    "(SEGMENT) and (SEGMENT) (?:2 )?diameters circle(?: centre (POINT))?": _diameters,
}
# Left for `re` to compile as each is tried, since most decks need few of them.
_PATTERNS = [
    (re.sub("|".join(_ATOMS), lambda atom: _ATOMS[atom[0]], pattern), meaning) for pattern, meaning in _MEANINGS.items()
]
