"""The short play test of `check`: seeded, and bounded whatever the size of the deck."""

from collections.abc import Iterator, Sequence

from cardgen.parameters import read_parameters
from cardgen.play import verdict
from cardgen.play.deals import Deal, find_deals, sample_of
from cardgen.play.protocol import C, Engine, Finding, Flaw
from cardgen.play.setting import Setting, usual_settings
from cardgen.play.tally import Tally
from cardgen.words import Catalog, Message

T = Catalog(__file__)

GAMES = 200
TURN_BUDGET = 8000
MOST_CARDS = 120
# Past this share of blocked rounds the deck is at fault, whatever the rules do about it.
MOSTLY = 2 / 3
_CODES = {Flaw.BLOCKS: "blocks-often", Flaw.DRAGS: "drags", Flaw.ENDS_AT_ONCE: "ends-at-once"}


def trial(engine: Engine[C], cards: Sequence[C]) -> list[Finding]:
    """A note for each number of players and a warning for each flaw, or nothing if the deck cannot be played."""
    deals = {deal.players: deal for deal in find_deals(engine, cards)}
    if not deals:
        return []
    sample, notes, tested = sample_of(cards, MOST_CARDS), [], []
    for setting in usual_settings(engine, sample):
        deal, tally = deals[setting.players], setting.play(range(GAMES), TURN_BUDGET)
        key = "trial" if sample is cards else "trial-of-sample"
        found = T(key, found=verdict.summary(setting, tally), cards=len(sample))
        notes.append(Finding("note", "play-test", T("sentences", sentences=[found, *_cure(deal)])))
        # A sample does not show how long the whole deck lasts.
        tested.append((deal, tally if sample is cards else deal.usual))
    limits = engine.limits(cards)
    usual = [flaw for flaw in _CODES if flaw not in limits]
    for flaw, limit in limits.items():
        # A deck too long to play out is bound to drag, as its sample shows.
        setting = Setting(engine, sample, max(deals), 0, read_parameters(engine.PARAMETERS, limit.options))
        tally = setting.play(range(TURN_BUDGET), TURN_BUDGET)
        turns = tally.round_length()
        if tally.moves_a_round() > limit.value if flaw is Flaw.DRAGS else turns.value + turns.margin < limit.value:
            notes.append(Finding("warning", _CODES[flaw], limit.warning))
    return [*notes, *_warnings(usual, [(deal, tally) for deal, tally in tested if deal.players > 1])]


def _warnings(flaws: Sequence[Flaw], tested: Sequence[tuple[Deal[C], Tally]]) -> Iterator[Finding]:
    """Each at the number of players where it is worst."""
    for flaw in flaws:
        measure = verdict.MEASURES[flaw]
        # A deck that lasts with two players is only too short for some tables, which its notes show.
        judged = tested[:1] if flaw is Flaw.ENDS_AT_ONCE else tested
        if flawed := [(deal, tally) for deal, tally in judged if _deserves_warning(flaw, deal, tally)]:
            deal, tally = max(flawed, key=lambda pair: measure(pair[1]).value)
            found = T(flaw.value, **verdict.figures(deal.setting, tally) | {"players": deal.players})
            cure = _cure(deal) or verdict.advise(flaw, deal.setting, measure(tally), GAMES, TURN_BUDGET)
            yield Finding("warning", _CODES[flaw], T(f"warning-{flaw}", sentences=[found, *cure]))


def _deserves_warning(flaw: Flaw, deal: Deal[C], tally: Tally) -> bool:
    measured = verdict.MEASURES[flaw](tally)
    if flaw is Flaw.BLOCKS and tally.blocked_rounds == tally.capped_rounds:
        return False  # they only drag
    if flaw is Flaw.BLOCKS and deal.remedy:
        return measured.value - measured.margin > MOSTLY
    return verdict.is_flawed(flaw, measured)


def _cure(deal: Deal[C]) -> list[Message]:
    return (
        [T("printed-cure", change=deal.remedy.label, **verdict.figures(deal.setting, deal.tally))]
        if deal.remedy
        else []
    )
