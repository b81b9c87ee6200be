"""All that a class needs for one deck, as files in their order of use, behind a page that spreads them over a week."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import tee
from random import Random
from statistics import fmean
from typing import NamedTuple

from cardgen.activities.activity import SEED
from cardgen.activities.edition import Edition, Part
from cardgen.cards.card import Card, whole_solution
from cardgen.decks.diagnostics import Diagnostic
from cardgen.errors import CardgenError
from cardgen.filenames import ascii_words
from cardgen.kit.assembly import Kit, lay_out
from cardgen.kit.binding import Binder, LaidOut
from cardgen.kit.chapter_week import Printed, week_pages
from cardgen.kit.handout import lay_out_handout, read_order
from cardgen.kit.options import PRINT_PARAMETERS, PrintOptions, read_options
from cardgen.kit.runs import sheets_needed
from cardgen.parameters import Scalar, read_parameters
from cardgen.registry import LESSONS
from cardgen.verify import Report
from cardgen.words import Catalog, Message, excerpt

T = Catalog(__file__, "chapter")

FOLDER = "chapter"
_DEFAULTS: Mapping[str, Scalar] = {"pupils": 28, "ink": "grey", "paper": "a4", "lang": None, "font": None}
CHAPTER_PARAMETERS = (
    *(
        each._replace(default=default, help=T("help-pupils") if name == "pupils" else each.help)
        for name, default in _DEFAULTS.items()
        for each in PRINT_PARAMETERS
        if each.name == name
    ),
    SEED,
)
# Their places number the files, whether or not a deck has them all.
_ROLES = ("week", "summary", "slides", "game", "worksheet", "worksheet-key", "test", "test-key", "adapted-test")
_TEST = {"points": 20, "fresh": True}
_FEWEST_QUESTIONS, _MOST_QUESTIONS, _ENOUGH_TO_TELL = 4, 8, 40
# In characters of the model answers: half an hour of handwriting, which leaves a quarter of an hour to think.
_WRITTEN_IN_A_SESSION = 2400


class _File(NamedTuple):
    title: Message
    binder: Binder
    parts: Sequence[LaidOut]


class ChapterOrder(NamedTuple):
    """The options, checked. Those of `lessons` are for each activity that takes them."""

    printing: PrintOptions
    lessons: Mapping[str, object]
    seed: int


@dataclass(frozen=True)
class Chapter:
    """Laid out, but not drawn. Its `files` are by name."""

    files: Mapping[str, _File]
    notes: list[Message]

    def kit(self) -> Kit:
        pdfs = {name: binder.file(name, parts, len(parts) > 1) for name, (_, binder, parts) in self.files.items()}
        pages = {name: sum(len(each.pages) for each in parts) for name, (_, _, parts) in self.files.items()}
        return Kit(pdfs, self.notes, to_json=lambda lang: {"pages": pages})


def read_chapter_order(given: Mapping[str, object]) -> ChapterOrder:
    # The ink is left to the print options' reader, which knows more spellings than it lists.
    values = read_parameters(CHAPTER_PARAMETERS, {**given, "ink": None})
    shared = {name: values[name] for name in _DEFAULTS} | {"ink": given.get("ink") or values["ink"]}
    return ChapterOrder(read_options({**shared, "only": "kit"}), shared, values.whole("seed"))


def file_names(lang: str = "en") -> dict[str, str]:
    return {
        role: f"{at}-{ascii_words(T(role).render(lang).lower().replace('’', ''), 40)}.pdf"
        for at, role in enumerate(_ROLES)
    }


def lay_out_chapter(report: Report, order: ChapterOrder, names_in: str = "en") -> Chapter:
    """Its files are named in the language `names_in`. Raises `DeckError` if a figure is wrong."""
    names, files = file_names(names_in), dict[str, _File]()
    sharing = partial(_sharing_twins, {})

    def add(activity: str, *roles: str, **options: object) -> list[Message]:
        lesson = LESSONS[activity]
        shared = {name: order.lessons[name] for name in ("lang", *lesson.print_options)}
        binder, made = lay_out_handout(report, read_order(lesson, shared | options), sharing)
        for role, parts in zip(roles, made.parts.values(), strict=False):
            files[role] = _File(
                T(role), binder, [LaidOut(each._replace(title=T(role)), each.pages()) for each in parts]
            )
        return [T("about-file", name=names[roles[0]], note=note) for note in made.notes]

    notes = add("summary", "summary")
    # A projector has its colours, whatever the photocopier does.
    notes += add("slides", "slides", seed=order.seed, ink="colour")
    questions = _questions_in_a_session(report.cards)
    notes += add("worksheet", "worksheet", "worksheet-key", questions=questions, seed=order.seed)
    notes += add("worksheet", "test", "test-key", questions=questions, seed=order.seed + 1, versions=2, **_TEST)
    # Version A is enough, and the test's own key and notes then serve for it.
    add("worksheet", "adapted-test", questions=questions, seed=order.seed + 1, adapted=True, **_TEST)
    sheets, warnings = [], []
    try:
        game = lay_out(report, order.printing)
    except CardgenError as refusal:
        faults = [_placed(each, report) for each in report.on_play if each.severity == "error"]
        warnings.append(T("no-game", why=faults[0] if faults else refusal.message))
    else:
        files["game"], sheets = (
            _File(T("game"), game.binder, game.document),
            sheets_needed(game.document, two_sided=False),
        )
        notes += game.notes
        warnings += [each.message for each in report.on_play if each.severity == "warning"][:1]

    binder = files["summary"].binder
    printed = {role: Printed(names[role], sum(len(each.pages) for each in file.parts)) for role, file in files.items()}
    is_short = report.game is not None and not report.game.has_engine
    pages = week_pages(replace(binder.edition, groups=order.printing.groups), printed, sheets, is_short, warnings)
    files["week"] = _File(T("week"), binder, [LaidOut(Part(T("week"), lambda: pages), pages)])
    return Chapter({names[role]: files[role] for role in _ROLES if role in files}, [*warnings, *notes])


def _placed(fault: Diagnostic, report: Report) -> Message:
    if fault.index is None:
        return fault.message
    return T("of-card", id=excerpt(report.deck.cards[fault.index].id), fault=fault.message)


def _questions_in_a_session(cards: Sequence[Card]) -> int:
    """Fewer if their model answers are long to write."""
    lengths = [sum(len(step.render("fr")) for step in whole_solution(card)) for card in cards[:_ENOUGH_TO_TELL]]
    return max(_FEWEST_QUESTIONS, min(_MOST_QUESTIONS, round(_WRITTEN_IN_A_SESSION / max(1, fmean(lengths or [0])))))


def _sharing_twins(found: dict[Hashable, Iterator[Card]], edition: Edition) -> Edition:
    """Twins take most of a chapter's time, and the adapted test wants the same as the test."""

    def twins(card: Card, rng: Random) -> Iterator[Card]:
        key = card.index, rng.getstate()
        found[key], again = tee(found.get(key) or edition.twins(card, rng))
        return again

    return replace(edition, twins=twins)
