"""What programs, the command line and the editor do with a deck. `cardgen` exports the public names."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen import decks
from cardgen.activities.activity import Game
from cardgen.cards.card import Card
from cardgen.cards.grading import LEVEL
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Deck
from cardgen.errors import CardgenError, UsageError
from cardgen.files import write_file
from cardgen.games import SCHEMAS, family_for, game_for, game_named, games_for
from cardgen.generators.order import Demands, Order
from cardgen.geometry.levels import Level
from cardgen.kit.assembly import Kit, kit_name, make_kit, printable
from cardgen.kit.classroom import Tables, read_tables
from cardgen.kit.exporting import write_pictures
from cardgen.kit.handout import Handout, make_handout, read_order
from cardgen.kit.options import PARTS, read_options
from cardgen.kit.outputs import folder_of, remove_own, write_deck_files
from cardgen.kit.pictures import FORMAT, card_page, card_picture, file_stems
from cardgen.kit.seals import CALIBRATION, FAULT_REPORT, sealed
from cardgen.paper.calibration import calibration_pages
from cardgen.paper.pdf import render_pdf
from cardgen.paper.plates import PlatePen
from cardgen.paper.scripts import needs_shaping
from cardgen.parameters import read_parameters
from cardgen.progress import track
from cardgen.registry import GAMES, LESSONS
from cardgen.shelf import open_deck, shipped_decks
from cardgen.verify import DeckError, Report, for_game, verify
from cardgen.words import Catalog, Message, excerpt

if TYPE_CHECKING:
    from cardgen.play.simulation import Simulation

__all__ = [
    "DeckError", "Kit", "Report", "build", "calibrate", "chapter", "check", "draw", "export", "fault_report", "games",
    "generate", "load", "make", "new", "replay", "save", "shipped_decks", "simulate", "thumbnail",
]  # fmt: skip

T = Catalog(__file__)

FilePath = str | os.PathLike[str]
Source = Deck | Report | FilePath


def games() -> dict[str, Game]:
    return dict(GAMES)


def load(source: Source) -> Deck:
    """Read a shipped deck by its name, or a file. Problems are not raised: `check` reports them."""
    if isinstance(source, Report):
        return source.deck
    return source if isinstance(source, Deck) else open_deck(source)


def save(deck: Source, path: FilePath, *, force: bool = False) -> list[Diagnostic]:
    """Write a deck as YAML, CSV, TSV or xlsx, by the path's ending. Returns what that format could not hold."""
    from cardgen.decks.writing import dump_deck

    deck, path = load(deck), Path(path)
    # What the reader had to drop would be missing from the copy.
    Report(deck, GAMES.get(deck.game or ""), [], deck.diagnostics).verified_game()
    content, losses = dump_deck(deck, path.suffix, SCHEMAS)
    write_file(path, content, replace=force)
    return losses


def check(source: Source, *, play: bool = False, level: str | None = None, game: str | None = None) -> Report:
    """Judge every card. With `play`, also play a short seeded test; with `level`, warn of cards that need more.

    `game` is another than the deck's own, among those that its questions allow.
    """
    if isinstance(source, Report) and level is None:
        if source.game is None or not (play or game):
            return source
        return for_game(source, game_for(source.deck, source.family, game or source.game.name), play=play)
    played = source.game.name if isinstance(source, Report) and source.game else None
    pupils = None if level is None else Level.of(str(LEVEL.read(level)))
    return verify(load(source), play=play, level=pupils, played_as=game or played)


def build(
    source: Source | None = None,
    out: FilePath | None = "output",
    *,
    tables: str | Sequence[tuple[Source, int]] | None = None,
    game: str | None = None,
    force: bool = False,
    **options: object,
) -> Kit:
    """Check a deck and write its kit into `out`/<deck>, or nowhere if `out` is None. Raises `DeckError`.

    The options are those of `cardgen build`, such as `pupils=28` or `card_size="bridge"`. In place of a deck, `tables`
    gives several, each with its number of tables: one kit for the whole class goes into `out`/class.
    The kit of a `game` that is not the deck's own goes into a folder of that name, within the deck's.
    Only `force` replaces a file that cardgen did not write there, or that has changed since.
    """
    printing = read_options(options)
    if source is not None and tables is None:
        checked: Report | list[Tables] = check(source, game=game)
    elif tables is not None and source is None:
        checked = _checked_tables(read_tables(tables), game)
    else:
        raise UsageError(T("deck-or-tables"))
    kit, name = make_kit(checked, printing), kit_name(checked)
    if out is None:
        return kit
    within = ""
    if isinstance(checked, Report) and checked.verified_game().name != checked.deck.game:
        within = checked.verified_game().name
    paths = write_deck_files(Path(out), name, kit.files, force=force, within=within)
    # A part left over from an earlier build may no longer match the cards.
    parts = (folder_of(Path(out), name) / within / f"{part}.pdf" for part in (*PARTS, "kit"))
    earlier = [path for path in parts if path not in paths and path.is_file()]
    if not printing.only:
        remove_own(earlier, name)
    kept = [path.name for path in earlier if path.exists()]
    return replace(kit, paths=paths, notes=kit.notes + [T("earlier-parts", names=kept, count=len(kept))] * bool(kept))


def make(
    activity: str, source: Source, out: FilePath | None = "output", *, force: bool = False, **options: object
) -> Handout:
    """Check a deck's figures and write the files of an activity into `out`/<deck>, or nowhere if `out` is None.

    `activity` and the options are a command and its flags: `make("worksheet", deck, versions=2)`. Raises `DeckError`.
    """
    if activity not in LESSONS:
        raise UsageError(T("no-such-activity", text=excerpt(activity), names=[*LESSONS]))
    order, report = read_order(LESSONS[activity], options), check(source)
    handout = make_handout(report, order)
    if out is None:
        return handout
    return replace(handout, paths=write_deck_files(Path(out), report.deck.name, handout.files, force=force))


def chapter(source: Source, out: FilePath | None = "output", *, force: bool = False, **options: object) -> Kit:
    """Check a deck's figures and write all that a class needs into `out`/<deck>/chapter, or nowhere if `out` is None.

    The options are those of `cardgen chapter`. A deck that cannot be played gets all but the game. Raises `DeckError`.
    """
    from cardgen.kit.chapter import FOLDER, file_names, lay_out_chapter, read_chapter_order

    order, report = read_chapter_order(options), check(source)
    kit, name = lay_out_chapter(report, order).kit(), report.deck.name
    if out is None:
        return kit
    paths = write_deck_files(Path(out), name, kit.files, force=force, within=FOLDER)
    # A game left over from an earlier chapter would no longer match the cards.
    remove_own((paths[0].with_name(each) for each in file_names().values() if each not in kit.files), name)
    return replace(kit, paths=paths)


def draw(
    source: Source, card: str | Card, *, format: str = "svg", correction: bool = False, **options: object
) -> bytes:
    """A card's face as SVG or PNG, even if it is wrong; with `correction`, its counter-example or its true values."""
    printing, report = read_options(options), check(source)
    game, found = _card_in(report, card)
    for text in (found.id, *found.texts):
        if any(map(needs_shaping, text)):
            raise CardgenError(T("unsupported-script", text=excerpt(text)))
    return card_picture(game, found, printing.look(report), printing, format, correction)


def thumbnail(source: Source, card: str | Card, *, correction: bool = False, **options: object) -> bytes:
    """What `draw` shows, as an SVG that is quicker to make because its text is outlines."""
    from cardgen.paper.svg import preview_svg

    printing, report = read_options(options), check(source)
    page = card_page(*_card_in(report, card), printing.look(report), correction)
    return preview_svg(page, printing.fonts, printing.grey).encode("utf-8")


def export(
    source: Source, out: FilePath = "output", *, format: str = "svg", force: bool = False, **options: object
) -> list[Path]:
    """Check a deck's figures and write a picture of each card into `out`/<deck>. Raises `DeckError`."""
    printing, format = read_options(options), str(FORMAT.read(format))
    report = printable(check(source).of_figures(), printing)
    game, look = report.verified_game(), printing.look(report)
    stems = file_stems(card.id for card in report.cards)
    pictures = {
        f"{stem}.{format}": card_picture(game, card, look, printing, format, False)
        for card, stem in zip(track(report.cards, T("drawing-cards")), stems, strict=True)
    }
    return write_pictures(Path(out), report.deck.name, pictures, force=force)


def calibrate(source: Source | None = None, /, **options: object) -> bytes:
    """The PDF from which to read a printer's `offset`, or to confirm one. It is in the language of a deck's kit."""
    printing = read_options(options)
    lang, sheet = printing.lang or ("fr" if source is None else check(source).lang), printing.sheet
    pages = calibration_pages(sheet.paper, sheet.flip, sheet.offset, lang)
    pdf = render_pdf({"": pages}, PlatePen(printing.fonts, grey=True), title="cardgen", lang=lang, flip=sheet.flip)
    return sealed(pdf, CALIBRATION)


def fault_report(reports: Sequence[Report], lang: str) -> bytes:
    """A PDF that shows each faulty card beside its counter-example or its true values."""
    from cardgen.kit.fault_report import fault_pages

    printing = read_options({})
    pages = fault_pages(reports, lang, printing.sheet.paper, printing.fonts)
    pdf = render_pdf({"": pages}, PlatePen(printing.fonts, grey=False), title="cardgen", lang=lang)
    return sealed(pdf, FAULT_REPORT)


def simulate(
    source: Source,
    *,
    game: str | None = None,
    players: int | None = None,
    games: int = 1000,
    seed: int = 0,
    **options: object,
) -> "Simulation":
    """Play a verified deck many times. The options are those of `cardgen simulate`. Raises `DeckError`."""
    from cardgen.play import simulation

    report = check(source, game=game)
    engine = report.game_to_play().engine()
    return simulation.simulate(engine, report.played, players=players, games=games, seed=seed, options=options)


def replay(
    source: Source, *, game: str | None = None, players: int | None = None, seed: int = 0, **options: object
) -> list[Message]:
    """One game, move by move."""
    from cardgen.play.replay import replay as tell

    report = check(source, game=game)
    return tell(report.game_to_play().engine(), report.played, players=players, seed=seed, options=options)


def generate(
    game: str | None = None, *, like: Source | None = None, seed: int = 0, lang: str | None = None, **request: object
) -> Deck:
    """A new deck of `game`, or on a `topic`, or one `like` another.

    The request's keywords are the options of `cardgen generate`.
    What its user should be told is among the deck's `diagnostics`, as notes.
    """
    from cardgen.generators import decks as generators

    if like is None:
        topic = generators.TOPIC.read(request.pop("topic", None))
        family = generators.family_on(str(topic)) if topic else family_for(game_named(game or ""))
        chosen = game_named(game) if game else games_for(family)[0]
        # Generated questions share no answer, so a game that only puts up with questions could not play them.
        if not family.topics.issuperset(chosen.needs):
            raise UsageError(T("topic-of-other-game", topic=topic, game=chosen.title))
        demands = Demands(chosen.fewest_cards, chosen.fewest_answers, chosen.blocking)
        request |= {"topic": topic} if family.asks else {}
        arguments = read_parameters(generators.parameters(family), request)
        made = generators.generate(family, Order(arguments, seed, lang or "fr", chosen.title, demands))
    else:
        read_parameters((), request)
        model = _deck_of(game, like)
        report = check(model)
        chosen = report.verified_game()
        made = generators.generate_like(report.family, model, report.cards, seed)
    deck = decks.from_data({"game": chosen.name, **made.settings, "cards": made.cards}, chosen.name, SCHEMAS)
    deck.diagnostics += [Diagnostic(Severity.NOTE, "generated", note) for note in made.notes]
    return deck


def new(
    game: str, path: FilePath, *, like: Source | None = None, lang: str | None = None, force: bool = False
) -> list[Diagnostic]:
    """Write a short, commented deck of `game` to start from, or a copy of the deck `like`."""
    if like is None:
        like = decks.parse_deck(family_for(game_named(game)).template(lang or "fr"), "new.yaml", SCHEMAS)
        like.settings.values["game"] = game_named(game).name
    return save(_deck_of(game, like), path, force=force)


def _checked_tables(pairs: Sequence[tuple[Source, int]], game: str | None) -> list[Tables]:
    """A deck that is named twice is checked once, and has one page for the teacher."""
    keys = [id(deck) if isinstance(deck, Deck | Report) else os.fspath(deck) for deck, _ in pairs]
    reports = {key: check(deck, game=game) for key, (deck, _) in dict(zip(keys, pairs, strict=True)).items()}
    return [Tables(reports[key], count) for key, (_, count) in zip(keys, pairs, strict=True)]


def _card_in(report: Report, card: str | Card) -> tuple[Game, Card]:
    found = next((each for each in report.cards if each.id == str(card)), None) if isinstance(card, str | int) else card
    if found is None or report.game is None:
        raise UsageError(T("no-such-card", name=report.deck.name, text=excerpt(str(card))))
    return report.game, found


def _deck_of(game: str | None, source: Source) -> Deck:
    deck = load(source)
    if game and deck.game and (named := game_named(game)).name != deck.game:
        raise UsageError(T("like-other-game", name=deck.name, game=named.title))
    return deck
