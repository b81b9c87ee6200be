"""Random questions on figures of 4 to 8 points, and a numeric search that shares nothing with cardgen.

A figure is constructed point by point. Each given is a sentence, with the errors that vanish when it holds.
"""

import cmath
import math
from dataclasses import dataclass, field
from itertools import combinations, permutations
from random import Random

import numpy as np

LETTERS = "ABCDEFGH"


def length(p, a, b):
    return abs(p[a] - p[b])


def angle(p, a, v, b):
    return np.degrees(abs(np.angle((p[b] - p[v]) / (p[a] - p[v]))))


def size(p, name):
    """Of a segment or of an angle, by its letters."""
    return length(p, *name) if len(name) == 2 else angle(p, *name)


def sine(p, a, b, c, d):
    turn = (p[d] - p[c]) / (p[b] - p[a])
    return turn.imag / abs(turn)


def cosine(p, a, b, c, d):
    turn = (p[d] - p[c]) / (p[b] - p[a])
    return turn.real / abs(turn)


def gap(p, name, value):
    return np.log(size(p, name) / value) if len(name) == 2 else np.radians(size(p, name) - value)


@dataclass
class Figure:
    """`relations` are what a pupil can write of it: each has the lengths or the angles of one school step."""

    places: dict = field(default_factory=dict)
    givens: list = field(default_factory=list)
    errors: list = field(default_factory=list)
    lines: list = field(default_factory=list)
    between: list = field(default_factory=list)
    convex: list = field(default_factory=list)
    parallels: list = field(default_factory=list)
    equal: list = field(default_factory=list)
    right: list = field(default_factory=list)
    measures: dict = field(default_factory=dict)
    sketch: dict | None = None
    ask: str = ""
    steps: int | None = None

    def add(self, place):
        name = LETTERS[len(self.places)]
        self.places[name] = place
        return name

    def join(self, *points):
        line = set(points)
        while same := [each for each in self.lines if len(each & line) > 1]:
            self.lines = [each for each in self.lines if each not in same]
            line = line.union(*same)
        self.lines.append(line)

    def is_joined(self, *points):
        return any(line >= set(points) for line in self.lines)

    def on(self, point, a, b, is_between):
        self.join(a, point, b)
        self.errors.append(lambda p: sine(p, a, point, a, b))
        self.between += [(a, point, b)] * is_between

    def same_length(self, one, other):
        self.equal.append((one, other))
        self.errors.append(lambda p: np.log(size(p, one) / size(p, other)))

    def parallel(self, one, other):
        self.parallels.append((one, other))
        self.errors.append(lambda p: sine(p, *one, *other))

    def perpendicular(self, a, v, b):
        self.right.append(a + v + b)
        self.errors.append(lambda p: cosine(p, v, a, v, b))

    def segments(self):
        return [a + b for a, b in combinations(self.places, 2) if self.is_joined(a, b)]

    def corners(self):
        return [
            a + v + b
            for v in self.places
            for a, b in combinations(self.places, 2)
            if v not in (a, b) and self.is_joined(v, a) and self.is_joined(v, b) and not self.is_joined(a, v, b)
        ]

    def card(self):
        measures = [
            f"{name} = {value} cm" if len(name) == 2 else f"angle {name} = {value}°"
            for name, value in self.measures.items()
        ]
        sketch = {name: [round(at.real, 2), round(at.imag, 2)] for name, at in (self.sketch or {}).items()}
        ask = f"angle {self.ask}" if len(self.ask) == 3 else self.ask
        return {"marks": self.givens + measures, "ask": ask} | ({"sketch": sketch} if sketch else {})

    def reading(self, p):
        if "//" in self.ask:
            return abs(sine(p, *(letter for letter in self.ask if letter.isalpha()))) < 1e-7
        return size(p, self.ask)


def _start(figure, random):
    kind = random.choice(
        ["triangle"] * 3 + ["isosceles", "right", "quadrilateral", "parallelogram", "rectangle", "rhombus"]
    )
    base, side, turn = random.uniform(7, 12), random.uniform(6, 11), math.radians(random.uniform(45, 115))
    side = base if kind in ("isosceles", "rhombus") else side
    far = cmath.rect(side, math.pi / 2 if kind in ("right", "rectangle") else turn)
    is_triangle = kind in ("triangle", "isosceles", "right")
    third = base + far + (complex(random.uniform(-2, 2), random.uniform(-2, 2)) if kind == "quadrilateral" else 0)
    name = "".join(map(figure.add, [0j, complex(base), far] if is_triangle else [0j, complex(base), third, far]))
    for a, b in zip(name, name[1:] + name[0], strict=True):
        figure.join(a, b)
    figure.convex.append(name)
    said = {"isosceles": "ABC is isosceles at A", "right": "ABC is right-angled at A"}
    figure.givens.append(said.get(kind, f"{name} is a {kind}"))
    if kind in ("parallelogram", "rectangle", "rhombus"):
        figure.parallel("AB", "CD")
        figure.parallel("AD", "BC")
    if kind in ("isosceles", "rhombus"):
        figure.same_length("AB", "A" + name[-1])
    if kind in ("right", "rectangle"):
        figure.perpendicular("B", "A", name[-1])


def _crossing(p, a, b, c, d):
    across = ((p[b] - p[a]).conjugate() * (p[d] - p[c])).imag
    return ((p[c] - p[a]).conjugate() * (p[d] - p[c])).imag / across if abs(across) > 1 else math.inf


def _grow(figure, random):
    """One more point. It may turn out to be a bad one."""
    p = figure.places
    a, b = random.sample(random.choice(figure.segments()), 2)
    c = random.choice([each for each in p if not figure.is_joined(a, b, each)])
    kind = random.choice(
        [
            "on",
            "beyond",
            "midpoint",
            "midpoint",
            "foot",
            "parallel",
            "parallel",
            "mirror",
            "crossing",
            "apex",
            "bisector",
            "circle",
        ]
    )
    along = {"on": random.uniform(0.3, 0.7), "beyond": random.uniform(1.4, 1.9), "midpoint": 0.5, "mirror": 2}
    if kind in along:
        new = figure.add(p[a] + along[kind] * (p[b] - p[a]))
        row = (a, new, b) if along[kind] < 1 else (a, b, new)
        is_loose = kind in ("on", "beyond") and random.random() < 0.2
        figure.on(row[1], row[0], row[2], not is_loose)
        if kind in ("midpoint", "mirror"):
            figure.same_length(row[0] + row[1], row[1] + row[2])
            figure.givens.append(f"{row[1]} is the midpoint of [{row[0]}{row[2]}]")
        else:
            figure.givens.append(f"{row[1]} lies on " + ("({}{})" if is_loose else "[{}{}]").format(row[0], row[2]))
        if random.random() < 0.7:
            figure.join(new, c)
            figure.givens.append(f"draw [{new}{c}]")
    elif kind == "foot":
        share = ((p[c] - p[a]) / (p[b] - p[a])).real
        new = figure.add(p[a] + share * (p[b] - p[a]))
        is_between = 0 < share < 1 and random.random() < 0.7
        figure.on(new, a, b, is_between)
        figure.join(c, new)
        figure.perpendicular(a, new, c)
        figure.givens += [
            f"{new} lies on " + ("[{}{}]" if is_between else "({}{})").format(a, b),
            f"({c}{new}) ⊥ ({a}{b})",
        ]
    elif kind == "parallel":
        d, e = random.sample(random.choice(figure.segments()), 2)
        share = _crossing({**p, "_": p[c] + p[e] - p[d]}, a, b, c, "_")
        if figure.is_joined(c, d, e) or not -1 < share < 2:
            return
        new = figure.add(p[a] + share * (p[b] - p[a]))
        row = (a, new, b) if 0 < share < 1 else (a, b, new) if share > 1 else (new, a, b)
        figure.on(row[1], row[0], row[2], True)
        figure.join(c, new)
        figure.parallel(c + new, d + e)
        figure.givens += [f"{row[1]} lies on [{row[0]}{row[2]}]", f"({c}{new}) // ({d}{e})"]
    elif kind == "crossing":
        a, b, c, d = random.sample(sorted(p), 4) if len(p) > 3 else (a, b, a, b)
        if 0 < _crossing(p, a, b, c, d) < 1 and 0 < _crossing(p, c, d, a, b) < 1:
            new = figure.add(p[a] + _crossing(p, a, b, c, d) * (p[b] - p[a]))
            figure.on(new, a, b, True)
            figure.on(new, c, d, True)
            figure.givens.append(f"[{a}{b}] and [{c}{d}] meet at {new}")
    elif kind in ("apex", "circle"):
        rise = (
            complex(0.5, random.uniform(0.4, 1))
            if kind == "apex"
            else (1 + cmath.rect(1, random.uniform(0.9, 2.2))) / 2
        )
        new = figure.add(p[a] + rise * (p[b] - p[a]))
        figure.join(new, a)
        figure.join(new, b)
        if kind == "apex":
            figure.same_length(new + a, new + b)
            figure.givens.append(f"{new}{a} = {new}{b}")
        else:
            figure.perpendicular(a, new, b)
            figure.givens.append(f"{new} lies on the circle with diameter [{a}{b}]")
    elif figure.is_joined(c, a) and figure.is_joined(c, b):
        new = figure.add(p[a] + length(p, c, a) / (length(p, c, a) + length(p, c, b)) * (p[b] - p[a]))
        figure.on(new, a, b, True)
        figure.join(c, new)
        figure.errors.append(lambda q: np.radians(angle(q, a, c, new) - angle(q, new, c, b)))
        figure.givens += [f"{new} lies on [{a}{b}]", f"[{c}{new}) is the bisector of angle {a}{c}{b}"]


def _is_plain(figure, p):
    """No two points are close, and no three all but aligned."""
    span = max(length(p, a, b) for a, b in combinations(p, 2))
    corners = (each for each in permutations(p, 3) if not figure.is_joined(*each))
    return all(length(p, a, b) > span / 9 for a, b in combinations(p, 2)) and all(
        5 < angle(p, *each) < 175 for each in corners
    )


def _relations(figure):
    """Each school step that ties some lengths, or some angles, on the figure as it lies."""
    p, found = figure.places, []
    corners = figure.corners()

    def named(a, v, b):
        """By the farthest point of each arm."""
        ends = (
            max(
                (q for q in p if q != v and figure.is_joined(v, end, q) and (q == end or angle(p, end, v, q) < 1)),
                key=lambda q: length(p, v, q),
            )
            for end in (a, b)
        )
        return v.join(sorted(ends))

    def side(a, b):
        return "".join(sorted(a + b))

    def are_parallel(one, other):
        pairs = (pair[::way] for pair in figure.parallels for way in (1, -1))
        return any(figure.is_joined(*one, *first) and figure.is_joined(*other, *second) for first, second in pairs)

    equal = {frozenset(side(*each) for each in pair) for pair in figure.equal}
    rows = [(a, m, b) for a, m, b in permutations(p, 3) if figure.is_joined(a, m, b) and angle(p, a, m, b) > 179]
    for a, m, b in rows:
        found.append({side(a, m), side(m, b), side(a, b)})
        found += [
            {named(a, m, c), named(c, m, b)} for c in p if figure.is_joined(m, c) and not figure.is_joined(a, b, c)
        ]
        found += [{named(a, m, c), named(b, m, d)} for c, v, d in rows if v == m and not figure.is_joined(a, b, c)]
    found += map(set, equal)
    for a, v, b in corners:
        for c in (
            c
            for c in p
            if c != v and figure.is_joined(v, c) and not figure.is_joined(v, a, c) and not figure.is_joined(v, b, c)
        ):
            if abs(angle(p, a, v, c) + angle(p, c, v, b) - angle(p, a, v, b)) < 1e-7:
                found.append({named(a, v, c), named(c, v, b), named(a, v, b)})
        if figure.is_joined(a, b):
            found.append({named(a, v, b), named(v, a, b), named(v, b, a)})
            found += [{named(v, a, b), named(v, b, a)}] * (frozenset((side(v, a), side(v, b))) in equal)
            if any(
                at == v
                and abs(angle(p, a, v, b) - 90) < 1e-7
                and (figure.is_joined(v, x, a) or figure.is_joined(v, x, b))
                for x, at, _ in figure.right
            ):
                found.append({side(v, a), side(v, b), side(a, b)})
    for a, b, c, d in permutations(p, 4):
        if figure.is_joined(b, c) and are_parallel(a + b, c + d):
            found.append({named(a, b, c), named(b, c, d)})
    for v, m, b, n, c in permutations(p, 5):
        is_apex = figure.is_joined(v, m, b) and figure.is_joined(v, n, c) and not figure.is_joined(v, b, c)
        if is_apex and are_parallel(m + n, b + c):
            found += [
                {side(v, m), side(v, b), side(m, n), side(b, c)},
                {side(v, m), side(v, b), side(v, n), side(v, c)},
            ]
        if (
            is_apex
            and {frozenset((side(v, m), side(m, b))), frozenset((side(v, n), side(n, c)))} <= equal
            and figure.is_joined(b, c)
        ):
            found.append({side(m, n), side(b, c)})
    return sorted({tuple(sorted(each)) for each in found})


def _chain(figure, random, count):
    """What is asked, and what must be given to find it in so many steps."""
    relations = _relations(figure)
    first = random.choice(relations)
    asked = random.choice(first)
    found, given = {asked}, set(first) - {asked}
    for _ in range(count - 1):
        ways = [(name, each) for name in sorted(given) for each in relations if name in each and not found & set(each)]
        if ways:
            name, relation = random.choice(ways)
            found.add(name)
            given = (given | set(relation)) - found
    return asked, sorted(given), len(found)


def _is_free(figure, name):
    """Whether what is known so far leaves it any freedom."""
    names = [*figure.places]
    z = np.array([[figure.places[each] for each in names]])
    errors = _all_errors(figure)
    ranks = (
        np.linalg.matrix_rank(_linearised(each, names, z)[1][0], 1e-4) if each else 0
        for each in (errors, [*errors, lambda p: gap(p, name, 1)])
    )
    return next(ranks) < next(ranks)


def question(seed):
    """Half are built from one to three school `steps`. The others have measures and a question by lot."""
    random = Random(seed)
    count, is_built = 4 + seed % 5, seed % 2 == 0
    while True:
        figure = Figure()
        _start(figure, random)
        for _ in range(40):
            if len(figure.places) < count and _is_plain(figure, figure.places):
                _grow(figure, random)
        if len(figure.places) < count or not _is_plain(figure, figure.places) or not _relations(figure):
            continue
        figure.ask, given, steps = _chain(figure, random, random.randint(1, 3 if is_built else 5))
        figure.steps = steps if is_built else None
        if not is_built and random.random() < 0.6:
            given = [each for each in given if random.random() < 0.8] + random.sample(
                figure.corners() + figure.segments(), 2
            )
            one, other = random.sample(figure.segments(), 2)
            if not figure.is_joined(*one, *other) and random.random() < 0.4:
                figure.ask = f"({one}) // ({other}) ?"
        free = []
        for name in (each for each in given if each != figure.ask):
            free.append(_is_free(figure, name))
            value = size(figure.places, name)
            if free[-1]:
                figure.measures[name] = round(value)
            elif abs(value - round(value)) < 1e-7 and not figure.measures:
                figure.measures[name], free[-1] = round(value), True
        near = figures(figure, seed, 1, figure.places)
        if near and _is_plain(figure, near[0]) and (all(free) or not is_built):
            figure.sketch = near[0] if random.random() < 0.5 else None
            if _lie_alike(figure, near[0], figure.places):
                return figure


def _all_errors(figure):
    return figure.errors + [
        lambda p, name=name, value=value: gap(p, name, value) for name, value in figure.measures.items()
    ]


def _linearised(errors, names, z):
    """The errors of each figure, and their slopes along each coordinate."""
    moves = np.concatenate([np.zeros((1, len(names))), np.eye(len(names)), 1j * np.eye(len(names))]) * 1e-7
    moved = z[:, None, :] + moves
    values = np.stack([error({name: moved[..., at] for at, name in enumerate(names)}) for error in errors], axis=1)
    return values[..., 0], (values[..., 1:] - values[..., :1]) / 1e-7


def _lie_alike(figure, p, other):
    """Whether their points are in the same order on each line, and their lines leave each other on the same sides."""
    rows = (each for each in permutations(p, 3) if figure.is_joined(*each))
    sides = {sine(p, v, a, v, b) * sine(other, v, a, v, b) > 0 for a, v, b in figure.corners()}
    return len(sides) == 1 and all((angle(p, *row) > 90) == (angle(other, *row) > 90) for row in rows)


def _obeys(figure, p):
    span = max(length(p, a, b) for a, b in combinations(p, 2))
    return (
        all(length(p, a, b) > span / 200 for a, b in combinations(p, 2))
        and all(0.3 < angle(p, *each) < 179.7 for each in figure.corners())
        and all(angle(p, *row) > 90 for row in figure.between)
        and all(
            abs(sine(p, *one, one[0], other[0] if other[0] != one[0] else other[1])) > 1e-3
            for one, other in figure.parallels
        )
        and all(len({sine(p, a, b, a, c) > 0 for a, b, c in combinations(each, 3)}) == 1 for each in figure.convex)
        and (figure.sketch is None or _lie_alike(figure, p, figure.sketch))
    )


def figures(figure, seed, starts, near=None):
    """Those that obey the givens, by Levenberg and Marquardt's method from random starts."""
    names, random, errors = [*figure.places], np.random.default_rng(seed), _all_errors(figure)
    z = np.array([[figure.places[each] for each in names]] * starts)
    if near is None:
        # Some start near the figure that was constructed, with a few points thrown far, and the rest anywhere.
        spread = np.where(random.random((starts, len(names))) < np.linspace(0, 1.3, starts)[:, None], 9, 0.8)
        z = z + spread * (random.normal(size=z.shape) + 1j * random.normal(size=z.shape))
    with np.errstate(all="ignore"):
        for _ in range(45 if errors else 0):
            values, slopes = map(np.nan_to_num, _linearised(errors, names, z))
            damping = 0.01 * (values**2).sum(1)[:, None, None] + 1e-9 * (1 + (slopes**2).sum((1, 2)))[:, None, None]
            normal = slopes @ slopes.transpose(0, 2, 1) + damping * np.eye(len(errors))
            step = (slopes.transpose(0, 2, 1) @ np.linalg.solve(normal, values[..., None]))[..., 0]
            z = z - step[:, : len(names)] - 1j * step[:, len(names) :]
        found = [
            dict(zip(names, map(complex, each), strict=True))
            for each in z
            if np.isfinite(each).all() and len({*each}) == len(names)
        ]
        return [p for p in found if all(abs(error(p)) < 1e-11 for error in errors) and _obeys(figure, p)]


def readings(figure, seed, starts=80):
    return [figure.reading(p) for p in figures(figure, seed, starts)]


def agree(one, other):
    return math.isclose(one, other, rel_tol=1e-4)
