"""The rules, for pupils."""

from cardgen.activities.booklet_blocks import RunIn
from cardgen.activities.edition import Edition, Example
from cardgen.activities.perimaire.booklet import diagrams
from cardgen.activities.perimaire.booklet.deals import deal_sentences, ways_to_play
from cardgen.activities.perimaire.booklet.examples import example_round
from cardgen.activities.perimaire.engine import PLAYERS, SMALL_HAND
from cardgen.activities.perimaire.values import area_of, needs_record, perimeter_of
from cardgen.activities.rule_sides import TYPE, Rules, section
from cardgen.paper.blocks import Paragraph
from cardgen.paper.flow import Block
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "rulebook")


def rules(edition: Edition) -> Rules:
    look, count, ways = edition.look, len(edition.played), ways_to_play(edition)
    moves = example_round(edition.cards)
    top = moves["first"]
    area, perimeter = area_of(top).spoken, perimeter_of(top).spoken
    has_pile = any(way.hand for way in ways)

    def move(kind: str, key: str, unsaid: str = "") -> Example:
        """The next move matches the value that this one leaves `unsaid`."""
        card = moves.get(kind, top)
        values = {"area": area_of(card).spoken, "perimeter": perimeter_of(card).spoken}
        tag = T(f"its-{unsaid}", **values) if unsaid else ""
        return Example(diagrams.laying(moves.get(kind), T(f"say-{kind}", **values), True, look, tag), T(key))

    set_up = [Example(diagrams.dealing(has_pile, look), T("shuffle", deals=deal_sentences(ways, count)))]
    if needs_record(edition.cards):
        columns = [(T("card"), top.id), (T("area"), area_of(top).text), (T("perimeter"), perimeter_of(top).text)]
        set_up.insert(0, Example(diagrams.recording(columns, look), T("record")))
    first = Example(diagrams.laying(top, T("say-top", area=area, perimeter=perimeter), None, look), T("first-card"))
    laid = [move("area", "lay-area", "perimeter"), move("perimeter", "lay-perimeter", "area"), move("both", "again")]
    rows = [
        set_up,
        [first, *laid],
        [
            Example(diagrams.stuck(T("say-stuck"), look), T("draw" if has_pile else "pass")),
            Example(diagrams.challenging(moves.get("neither"), T("say-neither"), look), T("challenge")),
            Example(diagrams.winning(T("say-won"), look), T("win")),
        ],
    ]
    reminders = section(T("measuring"), Paragraph(T("definitions"), TYPE), *edition.guide().legend)
    # A deck that needs a new pile needs it in most rounds.
    restarting = [way.players for way in ways if way.restarts]
    cure = [RunIn([(T("if-blocked"), _restart(restarting))], Type(10.5))] if restarting else []
    below: list[Block] = [Paragraph(T("match"), Type(11, bold=True, align="centre")), *cure]
    return Rules(T("players"), T("goal"), rows, _rulings(restarting, has_pile, count), reminders, below)


def _rulings(restarting: list[int], has_pile: bool, count: int) -> list[tuple[Text, Text]]:
    rulings: list[tuple[Text, Text]] = [(T(f"if-{key}"), T(key)) for key in ("score", "mistake", "stuck-after-again")]
    rulings.append((T("if-blocked"), _blocked(restarting)))
    rulings.append((T("if-disagree"), T("disagree")))
    if has_pile:
        rulings.append((T("if-no-pile"), T("no-pile")))
    else:
        rulings.append((T("if-draw-pile"), T("draw-pile", hand=max(1, min(SMALL_HAND, (count - 1) // PLAYERS[-1])))))
    return rulings


def _restart(restarting: list[int]) -> Message:
    return T("restart") if len(restarting) == len(PLAYERS) else T("restart-for-some", players=restarting)


def _blocked(restarting: list[int]) -> Message:
    if len(restarting) == len(PLAYERS):
        return _restart(restarting)
    return T("restart-or-blocked", restart=_restart(restarting)) if restarting else T("blocked")
