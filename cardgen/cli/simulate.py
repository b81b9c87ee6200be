"""`cardgen simulate`: play decks many times and say how it went. Each game brings its own options."""

from collections.abc import Iterator, Sequence
from textwrap import fill
from typing import Any, NamedTuple

import click

from cardgen import api
from cardgen.cli.commands import subcommand
from cardgen.cli.console import Console
from cardgen.cli.decks import DECKS, load, reporting
from cardgen.games import GAME
from cardgen.parameters import Parameter
from cardgen.play.setting import GAMES, PLAYERS, SEED
from cardgen.play.simulation import Simulation
from cardgen.verify import Report
from cardgen.words import Catalog, Message, Text, excerpt

T = Catalog(__file__, "simulate")

BAR_WIDTH = 40
LEAST_FULL_SCALE = 0.5  # so that a small share looks small, even alone in its chart
TEXT_WIDTH = 78


class Bar(NamedTuple):
    label: Text
    share: float
    margin: float | None = None


def _game_options() -> Iterator[Parameter]:
    """One that several games take is declared once, with the help of each."""
    shared: dict[str, list[tuple[Parameter, Message]]] = {}
    for game in api.games().values():
        for each in game.engine().PARAMETERS if game.has_engine else ():
            shared.setdefault(each.name, []).append((each, T("game-option", title=game.label, help=each.help)))
    for uses in shared.values():
        yield uses[0][0]._replace(help=T("game-options", helps=[help for _, help in uses]))


@subcommand(
    T("about"),
    DECKS,
    GAME,
    PLAYERS,
    GAMES,
    SEED,
    Parameter("replay", bool, T("replay-option")),
    Parameter("json", bool, T("json-option")),
    *_game_options(),
)
def command(
    console: Console,
    decks: tuple[str, ...],
    game: str | None = None,
    replay: bool = False,
    json: bool = False,
    **request: Any,
) -> None:
    for number, source in enumerate(decks):
        if number and not json:
            console.say()
        with reporting(console, json=json):
            report = api.check(load(source), game=game)
            (_replay if replay else _simulate)(console, report, request, json=json)


def _replay(console: Console, report: Report, request: dict[str, Any], *, json: bool) -> None:
    story = api.replay(report, **{name: value for name, value in request.items() if name != GAMES.name})
    if json:
        console.json(_identity(report) | {"replay": [line.render(console.lang) for line in story]})
        return
    console.write(click.style(console.word(report.deck.name), bold=True))
    for line in story:
        console.say(line)


def _simulate(console: Console, report: Report, request: dict[str, Any], *, json: bool) -> None:
    simulation = api.simulate(report, **request)
    if json:
        console.json(_identity(report) | simulation.to_json(console.lang))
        return
    title = T("title" if simulation.rounds == 1 else "title-of-matches", name=report.deck.name, **vars(simulation))
    console.write(click.style(console.word(title), bold=True))
    for heading, bars in _charts(simulation):
        console.write(f"\n{console.word(heading)}\n{_chart(console, bars)}")
    if simulation.capped_rounds:
        console.say()
        console.say(T("capped", share=_percent(simulation.capped_rounds), cap=simulation.turn_cap))
    verdict = fill(console.word(simulation.verdict), TEXT_WIDTH, break_on_hyphens=False)
    console.write("\n" + click.style(verdict, fg="yellow" if simulation.flaws else "green", bold=True))
    for advice in map(console.word, simulation.advice):
        console.write(fill(advice, TEXT_WIDTH, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False))


def _identity(report: Report) -> dict[str, object]:
    return {"deck": report.deck.name, "game": report.verified_game().name, "ok": report.ok}


def _charts(simulation: Simulation) -> Iterator[tuple[Message, list[Bar]]]:
    seats = enumerate(zip(simulation.wins, simulation.win_margins, strict=True), 1)
    wins = [Bar(T("player", number=number), share, margin) for number, (share, margin) in seats]
    blocking = (simulation.blocked_rounds, simulation.blocked_rounds_margin)
    if simulation.rounds == 1:
        yield T("wins"), [*wins, Bar(T("blocked"), *blocking)]
    else:
        yield T("wins"), wins
        scores = [round(score) for score in simulation.mean_scores]
        yield T("rounds", scores=scores), [Bar(T("blocked"), *blocking)]
    lengths = [
        Bar(str(low) if low == high else T("span", low=low, high=high), share)
        for low, high, share in simulation.lengths
    ]
    yield T("lengths", mean=round(simulation.mean_turns, 1), **simulation.turns), lengths
    if simulation.left_in_hand:
        yield T("left"), [Bar(T("card", id=excerpt(id, 12)), share) for id, share in simulation.left_in_hand]


def _chart(console: Console, bars: Sequence[Bar]) -> str:
    """Each bar is solid up to the low end of its margin, and shaded from there to the high end."""
    labels = [console.word(bar.label) for bar in bars]
    scale = BAR_WIDTH / max(LEAST_FULL_SCALE, *(bar.share + (bar.margin or 0) for bar in bars))
    lines = []
    for label, (_, share, margin) in zip(labels, bars, strict=True):
        low, high = (round(scale * (share + sign * (margin or 0))) for sign in (-1, 1))
        figure = console.word(T("share", share=_percent(share))).rjust(7)
        spread = "" if margin is None else console.word(T("margin", margin=_percent(margin)))
        drawn = ("█" * low).ljust(high, "░")
        lines.append(f"  {label.ljust(max(12, *map(len, labels)))} {figure} {spread:7} {drawn}".rstrip())
    return "\n".join(lines)


def _percent(share: float) -> float:
    return round(100.0 * share, 1)
