"""Properties that name no point: « quatre côtés de même longueur », "angles of 40° and 70°"."""

from collections.abc import Sequence

from cardgen.figures.marked.notation.stated import Stated

MOST_VAGUENESS = 2
"""Two `PAIRS` properties give one nature wherever they are put. One that stands `ALONE` might not, beside another."""
PLAIN, PAIRS, ALONE = 0, 1, 2

_FOUR_ANGLES = "angle {1} = angle {2} = angle {3} = angle {4}"
_PARALLELS, _EQUALS = "{1}{2} // {3}{4}; {2}{3} // {4}{1}", "{1}{2} = {3}{4}; {2}{3} = {4}{1}"

# By the number of sides that they suppose, then by their terms in alphabetical order.
_PROPERTIES = {
    0: {
        "= sides": ("{sides}", PLAIN),
        "= every sides": ("{sides}", PLAIN),
        "= angle every": (_FOUR_ANGLES, PLAIN),
        "3 = sides": ("{1}{2} = {2}{3} = {3}{4}", PAIRS),
        "3 = angle": ("angle {1} = angle {2} = angle {3}", PAIRS),
        "right-angle": ("angle {1} = 90", PAIRS),
        "1 right-angle": ("angle {1} = 90", PAIRS),
    },
    3: {
        "2 = sides": ("{1}{2} = {1}{3}", PAIRS),
        "2 = angle": ("angle {2} = angle {3}", PAIRS),
    },
    4: {
        "4 = sides": ("{sides}", PLAIN),
        "4 = angle": (_FOUR_ANGLES, PLAIN),
        "4 right-angle": (f"{_FOUR_ANGLES} = 90", PLAIN),
        "every right-angle": (f"{_FOUR_ANGLES} = 90", PLAIN),
        "3 right-angle": ("angle {1} = angle {2} = angle {3} = 90", PAIRS),
        "// opposite sides": (_PARALLELS, PLAIN),
        "= opposite sides": (_EQUALS, PLAIN),
        "// = opposite sides": (f"{_PARALLELS}; {_EQUALS}", PLAIN),
        "= angle opposite": ("angle {1} = angle {3}; angle {2} = angle {4}", PLAIN),
        "2 = adjacent sides": ("{1}{2} = {4}{1}", PAIRS),
        "2 adjacent sides ⊥": ("angle {1} = 90", PAIRS),
        "// 2 sides": ("{1}{2} // {3}{4}", ALONE),
        "// 2 opposite sides": ("{1}{2} // {3}{4}", ALONE),
        "// 2 = sides": ("{1}{2} // {3}{4}; {1}{2} = {3}{4}", PAIRS),
        "// 2 = opposite sides": ("{1}{2} // {3}{4}; {1}{2} = {3}{4}", PAIRS),
    },
}


def read_property(terms: Sequence[str]) -> Stated | None:
    for sides, properties in _PROPERTIES.items():
        if found := properties.get(" ".join(sorted(terms))):
            return Stated(tuple(found[0].split("; ")), sides=sides, vagueness=found[1])
    return None


def read_measures(count: str, noun: str, listed: str) -> Stated | None:
    """Several are a triangle's: in a quadrilateral, their order would matter."""
    values = listed.split(" and ")
    if (count, noun, len(values)) in (("every", "sides", 1), ("4", "sides", 1)):
        return Stated((f"{{sides}} = {listed}",), sides=4 * (count == "4"))
    if count.isdigit() and len(values) == 1:
        values *= int(count)
    if len(values) not in ((1, 2, 3) if count == str(len(values)) else () if count else (2, 3)):
        return None
    names = ("{1}{2}", "{2}{3}", "{3}{1}") if noun == "sides" else ("angle {1}", "angle {2}", "angle {3}")
    marks = tuple(f"{name} = {value}" for name, value in zip(names, values, strict=False))
    return Stated(marks, sides=3 * (len(values) > 1), vagueness=ALONE)
