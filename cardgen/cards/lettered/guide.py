"""What lettered figures ask of a pupil."""

from collections.abc import Iterator, Sequence

from cardgen.cards.card import Card, View
from cardgen.cards.grading import level_advice
from cardgen.cards.kind import Guide
from cardgen.cards.lettered.card import LetteredCard
from cardgen.diagram.scene import Form
from cardgen.geometry.figure import Topic
from cardgen.paper.blocks import Paragraph
from cardgen.paper.look import Look
from cardgen.paper.text import Type
from cardgen.words import Catalog

T = Catalog(__file__)

_NAMES = {Form.TICKS: "ticks", Form.ANGLE: "measures", Form.SQUARE: "square", Form.CHEVRONS: "parallels"}


def guide(cards: Sequence[Card], look: Look) -> Guide:
    signs = {name for card in cards if isinstance(card, LetteredCard) for name in _signs(card, look)}
    return Guide([Paragraph(T("legend"), Type(11), gap=1)], level_advice(cards), [T("measuring-trap")], signs)


def _signs(card: LetteredCard, look: Look) -> Iterator[str]:
    if scene := card.scene(look, View.QUESTION):
        yield from (_NAMES[sign.form] for sign in scene.signs if sign.form in _NAMES)
        yield from ("double-arcs" if sign.strokes > 1 else "arcs" for sign in scene.signs if sign.form is Form.ARCS)
        texts = [sign.text for sign in scene.signs] + [callout.text for callout in scene.callouts]
        yield from ["asked"] * ("?" in texts)
        yield from ["vertex"] * (Topic.ANGLE in card.answers) + ["sketch"] * (scene.hand is not None)
