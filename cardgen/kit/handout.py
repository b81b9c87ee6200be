"""The files of a lesson's activity, from a deck whose figures are right."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from cardgen.activities.activity import Activity, Made
from cardgen.activities.dealing import without
from cardgen.activities.edition import Edition
from cardgen.kit.assembly import Kit, printable
from cardgen.kit.binding import Binder, LaidOut
from cardgen.kit.options import PRINT_PARAMETERS, PrintOptions, read_options
from cardgen.parameters import Arguments, Parameter, read_parameters
from cardgen.verify import Report
from cardgen.words import Catalog

T = Catalog(__file__)


class Handout(Kit):
    """`to_json(lang)` says what the files hold: the questions, their figures and their answers."""


class Order(NamedTuple):
    """An activity with its options, checked."""

    activity: Activity
    arguments: Arguments
    printing: PrintOptions


def options_of(activity: Activity) -> tuple[Parameter, ...]:
    shared = [each for each in PRINT_PARAMETERS if each.name in ("lang", *activity.print_options)]
    return *activity.parameters, *shared


def read_order(activity: Activity, given: Mapping[str, object]) -> Order:
    own = {parameter.name for parameter in activity.parameters}
    printing = {name: value for name, value in given.items() if name in ("lang", *activity.print_options)}
    # The print options are left to their own reader, which knows more spellings than they list.
    checked = read_parameters(options_of(activity), {name: given[name] for name in given.keys() - printing.keys()})
    return Order(activity, Arguments((name, checked[name]) for name in own), read_options(printing))


def lay_out_handout(
    report: Report, order: Order, adjusted: Callable[[Edition], Edition] = lambda edition: edition
) -> tuple[Binder, Made]:
    """Nothing is drawn yet. Raises `DeckError` if a figure is wrong."""
    edition = adjusted(order.printing.edition(printable(report.of_figures(), order.printing)))
    if not report.deck.wording("title", edition.look.lang) and report.game and not report.game.needs:
        # The name of a game that any deck can play says nothing of a lesson.
        title = edition.chapter or edition.look.say(T("untitled-lesson"))
        edition = replace(edition, look=replace(edition.look, title=title))
    made = order.activity.make(_without_duplicates(edition, report), order.arguments)
    look = replace(edition.look, title=made.title or edition.look.title)
    return Binder(replace(edition, look=look), report.deck.name), made


def _without_duplicates(edition: Edition, report: Report) -> Edition:
    """A game may want a figure twice, but a lesson that asked it twice would give its answer away."""
    repeats = {each.index for each in report.diagnostics if each.code == "duplicate-figure"}
    cards, played = ([card for card in lot if card.index not in repeats] for lot in (edition.cards, edition.played))
    return replace(edition, cards=cards, played=played, duplicates=[*without(edition.cards, cards)])


def make_handout(report: Report, order: Order) -> Handout:
    binder, made = lay_out_handout(report, order)
    files = {
        f"{name}.pdf": binder.file(f"{name}.pdf", [LaidOut(part, part.pages()) for part in parts])
        for name, parts in made.parts.items()
    }
    return Handout(files, [*made.notes], to_json=made.to_json)
