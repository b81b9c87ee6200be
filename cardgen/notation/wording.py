"""Facts worded back, in signs where there are some, so that a teacher sees what was understood."""

from cardgen.geometry.decimals import spell_measure
from cardgen.geometry.exact import Exact
from cardgen.geometry.lettering import HAT
from cardgen.geometry.natures import PLAIN_NATURES
from cardgen.notation import facts as f
from cardgen.notation.values import Value
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__)

_BRACKETS = {"segment": "[{}]", "line": "({})", "ray": "[{})"}


def each_worded(facts: f.Facts) -> list[Text]:
    """A polygon that is only named is left out where another fact names it."""
    owners = {_name(of.vertices) for fact in facts if (of := getattr(fact, "of", None))}
    bare = [
        fact for fact in facts if isinstance(fact, f.Polygon) and not fact.nature and _name(fact.vertices) in owners
    ]
    return [worded((fact,)) for fact in dict.fromkeys(facts) if fact not in bare]


def worded(facts: f.Facts) -> Text:
    """A polygon that is only named goes without saying."""
    said = [fact for fact in facts if not (isinstance(fact, f.Polygon) and fact.nature is None)] or facts
    return T("all-of", facts=[*map(_worded, said)])


def _worded(fact: f.Fact) -> Text:
    match fact:
        case f.Polygon(vertices, _, nature) if vertices and nature in (None, *PLAIN_NATURES):
            return T(f"named-{len(vertices)}" if len(vertices) < 5 else "named", name=_name(vertices))
        case f.Polygon(vertices, _, nature, at) if nature:
            named = nature.label if nature in PLAIN_NATURES else nature.named("".join(at))
            return T("is", name=_name(vertices), what=named) if vertices else named
        case f.Polygon(_, sides):
            return T("polygon", count=sides)
        case f.EqualLengths(segments):
            return " = ".join(map(_name, segments))
        case f.EqualAngles(angles):
            return " = ".join(map(_angle, angles))
        case f.Parallel(lines) | f.Perpendicular(lines):
            return (" // " if isinstance(fact, f.Parallel) else " ⊥ ").join(f"({_name(line)})" for line in lines)
        case f.Length(segment, value):
            return T("equals", subject=_name(segment), value=_value(value))
        case f.AngleSize(angles, value):
            return T("equals", subject=" + ".join(map(_angle, angles)), value=_value(value))
        case f.Symbol(letter, values):
            return T("equals", subject=letter, value=T("all-of", facts=[*map(_value, values)]))
        case f.Ratio(segment, times, other):
            return T("ratio", subject=_name(segment), value=_value(times), other=_name(other))
        case f.SumOfSquares(terms, total):
            return " + ".join(f"{_name(term)}²" for term in terms) + f" = {_name(total)}²"
        case f.On(point, ends, extent):
            return f"{point} ∈ " + _BRACKETS[extent].format(_name(ends))
        case f.Drawn(segment):
            return f"[{_name(segment)}]"
        case f.Parts():
            return _parts(fact)
        case f.Linear():
            return _linear(fact)
    return _in_words(fact)


def _in_words(fact: f.Fact) -> Message:
    match fact:
        case f.Midpoint(point, (source, image), is_mirror=True):
            return T("half-turn", centre=point, source=source, image=image)
        case f.Midpoint(point, segment):
            return T("midpoint", point=point, segment=_name(segment))
        case f.Bisects(line, segment):
            return T("bisects", line=_name(line), segment=_name(segment))
        case f.AngleBisector(ray, angle):
            return T("angle-bisector", ray=_name(ray), angle=_angle(angle))
        case f.Crossing(point, lines):
            return T("crossing-at" if point else "crossing", point=point, lines=[f"({_name(line)})" for line in lines])
        case f.Circle(points, centre, diameters):
            known = [T("of-centre", point=centre)] * bool(centre) + [T("of-diameter", name=_name(d)) for d in diameters]
            circle = T("circle", known=known) if known else T("the-circle")
            return T("on-circle", points=points, count=len(points), circle=circle) if points else circle
        case f.Traced(kind, subject):
            name = _angle(subject) if kind == "angle-bisector" else _name(subject)
            return T(f"traced-{kind}" + "/side" * (kind in ("height", "median") and len(subject) == 2), name=name)
        case f.Centre("", symmetry=False):
            return T("traced-diagonals")
        case f.Centre(point, symmetry, of):
            is_quadrilateral = of is None or max(of.sides, len(of.vertices)) <= 4
            return T("symmetry-centre" if symmetry else "centre" if is_quadrilateral else "its-centre", point=point)
        case f.Axis(line) | f.Diagonal(line):
            return T("axis" if isinstance(fact, f.Axis) else "diagonal", name=_name(line))
        case f.Congruent(figures):
            return T("congruent", names=[*map(_name, figures)])
        case f.Aligned(points, in_order):
            return T("aligned-in-order" if in_order else "aligned", points=points)
        case f.Regular(of):
            return T("regular", name=_name(of.vertices))
        case f.OnBisector(point, segment):
            return T("on-bisector", point=point, segment=_name(segment))
        case f.Cevian(kind, ends):
            return T(kind if ends[1:] else f"foot-of-{kind}", name=_name(ends))
        case f.Inside(points, polygon, is_inside):
            return T("inside" if is_inside else "outside", name=_name(points), polygon=_name(polygon.vertices))
        case f.Astride(points, line, is_astride):
            return T("astride" if is_astride else "same-side", points=points, line=_name(line))
        case f.AnglePair(kind, angles):
            return T(f"pair-{kind}", angles=[*map(_angle, angles)])
        case f.Asked(claims=[f.Polygon(vertices=(), nature=nature) as polygon]) if nature:
            return T("asked-whether-it-is", nature=nature.named("".join(polygon.at)))
        case f.Asked(claims=claims) if claims:
            return T("asked-whether", claims=worded(claims))
        case f.Asked(question, _, subject) if subject:
            return T("asked-value", name=_angle(subject) if question == "angle" else _name(subject))
        case f.Asked("nature" | "area" | "perimeter" as question, f.Polygon(vertices)) if vertices:
            return T(f"asked-{question}-of", name=_name(vertices))
        case f.Asked(question):
            key = f"asked-{question}"
            return T(key) if key in T.entries else T("asked-value", name=T(f"noun-{question.split()[-1]}", count=1))
    return T("scalene" if isinstance(fact, f.Scalene) else "on-grid")


def _parts(parts: f.Parts) -> Message:
    values = [_value(each, "²" * (parts.noun == "area")) for each in parts.values]
    noun = T(f"noun-{parts.noun or 'dimension'}", count=max(len(values), parts.count, 1 + parts.plural))
    said = [T(f"quality-{each}") for each in sorted(parts.qualities)]
    owner = [T("of-figure", name=_name(parts.of.vertices))] if parts.of and parts.of.vertices else []
    return T("parts", noun=[*[str(parts.count)] * bool(parts.count), noun, *owner], said=[*said, *values])


def _linear(fact: f.Linear) -> Message:
    def name(subject: f.Points | str) -> Text:
        if isinstance(subject, str):
            return T(f"noun-{subject}", count=1)
        return _angle(subject) if fact.is_angular else _name(subject)

    addends = [
        *((times, name(each)) for times, each in fact.terms),
        *((times, _value(each)) for times, each in fact.values),
    ]
    sides: tuple[list[Text], list[Text]] = [], []
    for times, text in addends:
        sides[times < 0].extend(["+", *([spell_measure(Exact(abs(times))), "×"] if abs(times) != 1 else []), text])
    return T("sums", left=sides[0][1:] or ["0"], right=sides[1][1:] or ["0"])


def _name(points: f.Points) -> str:
    return "".join(points)


def _angle(points: f.Angle) -> str:
    return "".join(point[0] + HAT * (at == len(points) // 2) + point[1:] for at, point in enumerate(points))


def _value(value: Value, power: str = "") -> Text:
    if value.letter:
        return value.text
    number, unit = spell_measure(value.quantity.number), value.quantity.unit
    return T("with-unit", number=number, unit="°" if value.degrees else f"\u00a0{unit}{power}" if unit else "")
