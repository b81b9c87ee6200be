"""Puts cards that were found right to the second check."""

from collections.abc import Iterable, Sequence

from cardgen.cards.card import Card, Specimen
from cardgen.errors import CardgenError
from cardgen.geometry.figure import Question, Topic
from cardgen.progress import track
from cardgen.proofs.printed import false_equalities
from cardgen.proofs.second_check import disagreements
from cardgen.words import Catalog, Message, excerpt, render

T = Catalog(__file__, "rechecking")


class OwnFaultError(CardgenError):
    """cardgen's two ways to work a card out disagree."""


def recheck(cards: Sequence[Card], lang: str) -> None:
    seen: dict[int, Message] = {}  # Grid cards share their sentences.
    for card in track(cards, T("rechecking")):
        # One that is rounded or converted is checked by the line of its working that does so.
        answers = [
            (each.question, each.value, "" if each.written else render(each.text, lang), each.pi)
            for each in card.answers.values()
        ]
        _stop_at(card, disagreements(card.model, answers))
        steps = [step for topic in card.answers for step in card.solution(topic) if id(step) not in seen]
        seen |= {id(step): step for step in steps}
        lines = (line for step in steps for line in step.render(lang).split("\n"))
        _stop_at(card, (fault for line in lines if "=" in line or "≈" in line for fault in false_equalities(line)))


def recheck_specimen(card: Card, specimen: Specimen) -> None:
    question = Question(Topic.NATURE, specimen.figure.configuration.polygons[0])
    _stop_at(card, disagreements(specimen.figure, [(question, specimen.nature, "", None)]))


def _stop_at(card: Card, faults: Iterable[str]) -> None:
    for fault in faults:
        raise OwnFaultError(T("own-fault", id=excerpt(card.id), fault=excerpt(fault, 200)))
