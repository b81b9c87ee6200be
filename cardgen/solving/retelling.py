"""A proof that was found on bare marks, retold from the card's own words. It proves nothing anew."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from cardgen.geometry.configuration import NoSuchAngleError
from cardgen.geometry.facts import Defined, Equation, Fact, Length, Parallel, Perpendicular, equality
from cardgen.proofs.moves import CHAIN, CHECK, CONCLUSION, GIVEN, MARKED, Move, Path, written_moves
from cardgen.proofs.speller import Speller

# Its signs say such a word, so it is a reason only where no theorem speaks of the triangle.
NATURES = ("equilateral-has-equal-sides", "apex-has-equal-sides")
# The formula of an area names these itself.
_CEVIANS = ("median", "height")
READINGS = frozenset((MARKED, "half-turn", "reflection", *_CEVIANS, *NATURES))
"""The rules of the steps that only read the givens."""


def retold(path: Path, speller: Speller, fixed: Collection[Move]) -> Path:
    """The `fixed` moves have been worded already."""
    given = path.get(Move(GIVEN), ())
    words = {fact: word for word in _words(speller) for fact in word.means if fact in given}
    told: Path = {}
    for move, gave in path.items():
        if move.rule.startswith("half-turn"):
            said = (word if (word := words.get(fact)) and word.name == "half-turn" else fact for fact in move.premises)
            move = move._replace(premises=(*dict.fromkeys(said),))
        elif move.rule == "segment-in-two" and move not in fixed:
            move = _by_a_midpoint(move, gave, path)
        move = next((each for each in told if move not in fixed and _is_same_theorem(each, move)), move)
        told[move] = (*told.get(move, ()), *gave)
    used = {*_sources(told, (each for each in written_moves(told) if each.rule != CONCLUSION))}
    # Only a half turn's theorem takes a word itself.
    replaced = {fact for move in path if move.rule.startswith("half-turn") for fact in move.premises}
    taken = {fact for move in told for fact in move.premises}
    first: Path = {}
    for fact in (each for each in given if each in taken or each not in replaced):
        word = words.get(fact)
        if word and not (fact in used if word.name in NATURES else word.name in _CEVIANS and fact not in taken):
            move = Move(word.name, (word,))
        elif not word and fact not in used and _is_a_sign(fact):
            move = Move(MARKED)
        else:
            continue
        first[move] = (*first.get(move, ()), fact)
    return first | told


def _is_a_sign(fact: Fact) -> bool:
    return isinstance(fact, Parallel | Perpendicular) or (isinstance(fact, Equation) and fact.is_equality)


def _words(speller: Speller) -> Iterator[Defined]:
    for word in speller.words:
        with suppress(NoSuchAngleError):
            if isinstance(form := speller.configuration.canonical(word), Defined):
                yield form


def _sources(path: Path, moves: Iterable[Move]) -> Iterator[Fact]:
    """Their premises, and those of the chains that give them."""
    for fact in (fact for move in moves for fact in move.premises):
        yield fact
        yield from _sources(path, (each for each in path if each.rule in (CHAIN, CHECK) and fact in path[each]))


def _is_same_theorem(one: Move, other: Move) -> bool:
    """On the same facts and the same points, so that one statement of it gives all that they give."""
    points = [{point for _, point in each.points} for each in (one, other)]
    is_plain = bool(one.points) and not (one.law or other.law or one.rule.startswith("half-turn"))
    return is_plain and (one.rule, {*one.premises}, points[0]) == (other.rule, {*other.premises}, points[1])


def _by_a_midpoint(move: Move, gave: tuple[Fact, ...], path: Path) -> Move:
    """Where a segment's two parts are known to be equal, a pupil halves or doubles."""
    parts = [Length.of(*move.at(ends)) for ends in ("AM", "MB")]
    halves, found = equality(*parts), gave[0]
    if not isinstance(found, Equation) or not found.is_measure or not move.law:
        return move
    premises, half = move.premises, found.magnitudes[0]
    if halves not in premises:
        chains = (each.premises for each in path if each.rule == CHAIN and {*path[each]} & {*premises})
        premises = next((each for each in chains if halves in each and {*each} & {*premises}), ())
        half = next((each.magnitudes[0] for each in premises if isinstance(each, Equation) and each.is_measure), half)
    if not premises:
        return move
    law = Equation.of(((Length.of(*move.at("AB")), 1), (half, -2)))
    return Move("midpoint", (halves, *(each for each in premises if each != halves)), law=law)
