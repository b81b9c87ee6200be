"""The numbers of a generated exercise. Each function is named by some patterns, and gives them their values."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from random import Random

Numbers = Mapping[str, Fraction | int]

_TRIPLES = ((3, 4, 5), (5, 12, 13), (8, 15, 17), (7, 24, 25), (20, 21, 29), (12, 35, 37), (28, 45, 53), (33, 56, 65))
_MORE_TRIPLES = ((48, 55, 73), (39, 80, 89), (65, 72, 97), (36, 77, 85))
# A height, then the foot and the slant of the triangle on either side of it.
_BACK_TO_BACK = ((12, 5, 13, 9, 15), (12, 5, 13, 16, 20), (8, 6, 10, 15, 17), (15, 8, 17, 20, 25), (24, 7, 25, 18, 30))
_TENTH, _HALF = Fraction(1, 10), Fraction(1, 2)


def _angle(random: Random, least: int, most: int) -> int:
    """One that no pupil would take for a right angle."""
    return random.choice([size for size in range(least, most + 1) if abs(size - 90) > 6])


def _scale(random: Random, longest: int) -> Fraction:
    """It keeps lengths to one decimal, and their squares within a pupil's reach."""
    scales = (*(count * _TENTH for count in range(1, 10)), *map(Fraction, (1, 1, 1, 2, 3)))
    return random.choice([each for each in scales if 3 <= each * longest <= 40])


def angles(random: Random) -> Numbers:
    """`a`, `b` and `c` make a triangle. `near` is `a` but for a degree or two."""
    a, b = _angle(random, 32, 78), _angle(random, 30, 72)
    if abs(a + b - 90) < 7 or abs(a - b) < 5 or a == 60:
        return angles(random)
    near, wide = a + random.choice((-2, -1, 1, 2)), _angle(random, 100, 145)
    even = 2 * random.choice([size for size in range(16, 59) if abs(size - 45) > 3 and size != 30])
    sizes = {"a": a, "b": b, "c": 180 - a - b, "ab": a + b, "near": near, "wide": wide, "even": even}
    return {
        **sizes,
        "not_a": 180 - a,
        "not_near": 180 - near,
        "d": _angle(random, 70, 110),
        "half": _angle(random, 22, 41),
    }


def unknown_angle(random: Random) -> Numbers:
    x, times = random.randint(20, 36), random.randint(2, 3)
    return {"times": times, "rest": 180 - (times + 1) * x, "more": 180 - (times + 2) * x}


def triple(random: Random) -> Numbers:
    """`a` and `b` are the legs. `near` just misses the hypotenuse `c`."""
    *legs, hypotenuse = random.choice(_TRIPLES[:5] * 2 + _TRIPLES + _MORE_TRIPLES)
    scale = _scale(random, hypotenuse)
    a, b, c = (scale * each for each in (*random.sample(legs, 2), hypotenuse))
    near = _just_off(c, random, above=max(a, b))
    return {"a": a, "b": b, "c": c, "near": near, "aa": 2 * a, "bb": 2 * b, "cc": 2 * c}


def _just_off(value: Fraction | int, random: Random, above: Fraction | int) -> Fraction | int:
    """It is as round as the value, or its decimals would tell a no from a yes."""
    step = 1 if value % 1 == 0 else _TENTH
    return random.choice(
        [each for each in (value - step, value + step) if each > above and (each % 1 == 0) == (step == 1)]
        or [value + 2 * step]
    )


def no_triple(random: Random) -> Numbers:
    a, b = random.sample(range(4, 13), 2)
    return {"a": a, "b": b, "c": a + random.randint(2, 6)}


def back_to_back(random: Random) -> Numbers:
    height, *others = random.choice(_BACK_TO_BACK)
    scale, others = _scale(random, others[-1]), others if random.random() < 0.5 else others[2:] + others[:2]
    return dict(zip("habcd", (scale * each for each in (height, *others)), strict=True))


def lengths(random: Random) -> Numbers:
    a, b = (each * 2 * _TENTH for each in random.sample(range(14, 44), 2))
    return {"a": a, "b": b, "aa": 2 * a, "angle": _angle(random, 35, 75), "other": _angle(random, 40, 70)}


def similar(random: Random) -> Numbers:
    """The sides `a`, `b` and `c` of a small triangle, those of a large one, and what the large ones have more."""
    small, large = random.choice(((1, 3), (2, 3), (2, 5), (3, 5), (3, 4), (3, 7), (4, 7), (5, 8), (3, 8), (4, 9)))
    sides = random.sample(range(9, 18), 3)
    scale = _TENTH * random.choice((1, 1, 2) if large < 6 else (1,))
    numbers: dict[str, Fraction] = {}
    for name, side in zip("abc", sides, strict=True):
        unit = side * scale
        numbers |= {name: small * unit, name * 2: large * unit, f"{name}_rest": (large - small) * unit}
    return {**numbers, "near": _just_off(numbers["bb"], random, above=numbers["b"])}


def similar_right(random: Random) -> Numbers:
    a, b, c = random.choice(_TRIPLES[:3])
    (small, large), scale = random.choice(((2, 3), (2, 5), (3, 5), (3, 4), (4, 7))), _TENTH * (4 if c < 6 else 1)
    sides = zip("abc", (*random.sample((a, b), 2), c), strict=True)
    return {name * count: side * scale * times for name, side in sides for count, times in ((1, small), (2, large))}


def sides(random: Random) -> Numbers:
    """`a` is the longer."""
    b = random.randint(3, 12)
    a = b + random.randint(2, 9) + _HALF * (random.random() < 0.25)
    totals: Numbers = {
        "ab": a * b,
        "half_ab": a * b * _HALF,
        "round": 2 * (a + b),
        "square": b * b,
        "isosceles": b + 2 * a,
    }
    return {"a": a, "b": b, "more": a - b, "bb": 2 * b, "three": 3 * a, "four": 4 * a, "four_b": 4 * b, **totals}


DRAWS: Mapping[str, Callable[[Random], Numbers]] = {
    each.__name__.replace("_", "-"): each
    for each in (angles, unknown_angle, triple, no_triple, back_to_back, lengths, similar, similar_right, sides)
}
