"""What the page is told of a draft after each change: every card's problems, values and picture."""

import hashlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import is_dataclass, replace
from functools import partial

from cardgen import api
from cardgen.cards.card import Card, grade_of
from cardgen.cards.grading import starting_at
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Record
from cardgen.editor import mends
from cardgen.editor.drafts import Draft
from cardgen.editor.panels import PANELS
from cardgen.editor.saving import deck_of
from cardgen.editor.wording import problem
from cardgen.games import games_for
from cardgen.kit.options import look_for
from cardgen.registry import GAMES
from cardgen.verify import Report, verify
from cardgen.words import Catalog, render

T = Catalog(__file__)


class Review:
    """`pictures` draws, on demand, each picture that `to_json` has named."""

    def __init__(self, draft: Draft, lang: str) -> None:
        self.pictures: dict[str, Callable[[], bytes]] = {}
        self._draft, self._lang = draft, lang
        self._report = verify(deck_of(draft), twice=False)
        self._panel = PANELS[draft.game]
        self._met_in_reading = {id(diagnostic) for diagnostic in self._report.deck.diagnostics}

    def to_json(self) -> dict[str, object]:
        report, draft = self._report, self._draft
        found: dict[int | None, list[Diagnostic]] = defaultdict(list)
        for diagnostic in report.diagnostics:
            found[diagnostic.index].append(diagnostic)
        computed = {card.index: card for card in report.cards}
        keys = [card["key"] for card in draft.deck["cards"]]
        errors = {each.index for each in report.diagnostics if each.severity is Severity.ERROR} - {None}
        return {
            "ok": report.ok,
            "right": report.of_figures().ok,
            "summary": T("cards-to-mend" if errors else "cards", count=len(keys), faulty=len(errors)),
            "colours": colours_of(report),
            "games": self._games(),
            "unsaved": draft.unsaved,
            "file": draft.own_place,
            "problems": self._problems(found[None]),
            "cards": {
                key: self._card(index, computed.get(index), found[index])
                for index, key in enumerate(keys[: len(report.deck.cards)])
            },
            "blank": self._blank(),
            "overview": self._panel.overview(report),
        }

    def _games(self) -> list[str]:
        """Those that the deck can play, its own first."""
        report = self._report
        games = [report.game, *games_for(report.family)] if report.game else [GAMES[self._draft.game]]
        return [*dict.fromkeys(game.name for game in games)]

    def _card(self, index: int, card: Card | None, diagnostics: list[Diagnostic]) -> dict[str, object]:
        record = self._report.deck.cards[index]
        severities = {diagnostic.severity for diagnostic in diagnostics}
        view = self._panel.card_view(self._report, record, card) | {
            "severity": next((each for each in (Severity.ERROR, Severity.WARNING) if each in severities), None),
            "problems": self._problems(diagnostics),
            "fixes": self._panel.fixes(self._report, record, card, {diagnostic.code for diagnostic in diagnostics}),
        }
        if card is None:
            return view
        if Severity.ERROR not in severities and (grade := grade_of(card)):
            view["level"] = {"from": starting_at(grade.level), "why": grade.why}
        view["asks"] = [*card.answers]
        view["understood"] = self._report.understood(card)
        view["picture"] = partial(api.thumbnail, self._report, card)
        view["correction"] = partial(api.thumbnail, self._report, card, correction=True)
        # Pictures are named after all that they depend on, so the page asks only for those that have changed.
        anywhere = replace(card, index=0) if is_dataclass(card) and not isinstance(card, type) else card
        content = ascii((anywhere, self._report.deck.settings.values))
        version = hashlib.sha256(content.encode()).hexdigest()[:24]
        return {
            key: self._address(f"{key}-{version}", value) if callable(value) else value for key, value in view.items()
        }

    def _blank(self) -> dict[str, object]:
        """What the page goes by for a card that it has just added, until that card is reviewed."""
        record = Record({name: render(value, self._lang) for name, value in self._panel.BLANK_CARD.items()})
        return self._panel.card_view(self._report, record, None) | {"problems": [], "fixes": []}

    def _problems(self, diagnostics: list[Diagnostic]) -> list[dict[str, object]]:
        return [
            {**problem(each, self._lang, located=self._is_in_the_file(each)), "mend": self._mend(each)}
            for each in diagnostics
        ]

    def _mend(self, fault: Diagnostic) -> dict[str, object] | None:
        if fault.severity is not Severity.ERROR or fault in self._report.on_play:
            return None
        if self._is_in_the_file(fault):
            return mends.of_line(fault)
        is_of_a_setting = fault.index is None and id(fault) not in self._met_in_reading
        return mends.of_setting(fault, self._report.deck.settings) if is_of_a_setting else None

    def _is_in_the_file(self, fault: Diagnostic) -> bool:
        """Whether it is about text of the file that none of the page's boxes holds."""
        if id(fault) not in self._met_in_reading or self._report.deck.source is None or fault.code == "no-cards":
            return False
        if fault.index is None:
            return True
        record, fields = self._report.deck.cards[fault.index], self._draft.deck["cards"][fault.index]["fields"]
        return all(record.places.get(name) != fault.place for name in record.unreadable & fields.keys())

    def _address(self, name: str, draw: Callable[[], bytes]) -> str:
        self.pictures[name] = draw
        return f"drafts/{self._draft.id}/pictures/{name}"


def colours_of(report: Report) -> dict[str, str]:
    """The deck's colour, and the same made dark enough to carry white text."""
    colour = look_for(report).colour
    return {"colour": colour.hex, "accent": colour.darkened_to(0.35).hex}
