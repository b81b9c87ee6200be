"""Writes output/ready/, for teachers who install nothing, and the README's picture. It all follows from specs/."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from html import escape
from itertools import groupby
from pathlib import Path

import cardgen
from cardgen.activities.dominoes.faces import draw_domino
from cardgen.activities.dominoes.ring import ring_of
from cardgen.files import write_files
from cardgen.kit.options import read_options
from cardgen.paper.colours import NIGHT, WHITE
from cardgen.paper.emblem import draw_emblem, draw_rays
from cardgen.paper.fonts import standard_fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Drawing, Page, Pen, Size, Style, rectangle
from cardgen.paper.raster import DOTS_PER_INCH, render_png
from cardgen.shelf import Shelved, shelf
from cardgen.words import Catalog, render

ROOT = Path(__file__).resolve().parent.parent
READY = ROOT / "output" / "ready"
T = Catalog(__file__, "ready")
PUPILS = 28
PANEL = Size(260, 100)
GAP = 4
IN_THE_README = ("pikpoly-main-levee", "perimaire-5e", "paralleles-5e", "figures-cm2")


def french(key: str, **values: object) -> str:
    return T(key, pupils=PUPILS, **values).render("fr")


@dataclass
class ReadyDeck:
    shelved: Shelved

    @cached_property
    def report(self) -> cardgen.Report:
        return cardgen.check(self.shelved.name)

    def path(self, suffix: str) -> str:
        """The folder's number keeps the years in order."""
        level = self.shelved.level
        return f"{level.value}-{level.label.render('fr')}/{self.shelved.name}.{suffix}"

    def files(self) -> dict[str, bytes]:
        kit = cardgen.build(self.report, None, lang="fr", only="kit", pupils=PUPILS, economy=True)
        return {self.path("pdf"): kit.files["kit.pdf"], self.path("png"): picture([[self]], "fr", width=640)}

    def faces(self, look: Look) -> list[Drawing]:
        """Two dominoes that match, or three cards from all over the deck."""
        game, cards = self.report.verified_game(), self.report.cards
        if game.name == "dominoes":
            return [partial(draw_domino, link=link, look=look) for link in ring_of(cards)[:2]]
        return [partial(game.draw_face, card=cards[len(cards) * at // 6], look=look) for at in (1, 3, 5)]

    def draw_panel(self, pen: Pen, lang: str) -> None:
        """The game's emblem, and some cards beside it."""
        look = read_options({"lang": lang}).look(self.report)
        ground, emblem = rectangle(Box(0, 0, *PANEL), 5), Box(4, 8, 84, 84)
        pen.path([ground], Style(fill=look.colour.tint(0.42)))
        with pen.clipped([ground]):
            draw_rays(pen, emblem.centre, PANEL.width, look.colour.tint(0.3))
        draw_emblem(pen, emblem, look)
        faces, size = self.faces(replace(look, full_size=True)), look.card_size
        room = (PANEL.width - emblem.right - 8) / len(faces)
        for at, face in enumerate(faces):
            sway = (-1) ** at
            with pen.placed(emblem.right + 2 + room * (at + 0.5), 50 + 6 * sway, 4 * sway, 0.96 * room / size.width):
                draw_card(pen, face, size)


def draw_card(pen: Pen, face: Drawing, size: Size) -> None:
    """About the origin, with round corners and a shadow."""
    outline = rectangle(Box(0, 0, *size), 3)
    with pen.placed(0.8 - size.width / 2, -1 - size.height / 2):
        pen.path([outline], Style(fill=NIGHT))
    with pen.placed(-size.width / 2, -size.height / 2):
        pen.path([outline], Style(fill=WHITE))
        with pen.clipped([outline]):
            face(pen)
        pen.path([outline], Style(NIGHT, 0.3))


def picture(rows: Sequence[Sequence[ReadyDeck]], lang: str, width: int) -> bytes:
    """A PNG of a panel for each deck, `width` pixels wide."""
    step = Size(PANEL.width + GAP, PANEL.height + GAP)
    whole = Size(len(rows[0]) * step.width - GAP, len(rows) * step.height - GAP)
    scale = 25.4 * width / DOTS_PER_INCH / whole.width

    def draw(pen: Pen) -> None:
        for row, decks in enumerate(reversed(rows)):
            for column, deck in enumerate(decks):
                with pen.placed(scale * column * step.width, scale * row * step.height, scale=scale):
                    deck.draw_panel(pen, lang)

    return render_png(Page(Size(scale * whole.width, scale * whole.height), draw), standard_fonts(), grey=False)


def index(decks: Sequence[ReadyDeck]) -> str:
    """HTML that a code host also accepts as Markdown: no style, and a blank line between blocks."""

    def link(content: str, target: str) -> str:
        return f'<a href="{escape(target)}">{content}</a>'

    guide = link(french("guide"), "../../docs/guide-enseignant.md")
    blocks = [f"<h1>{french('title')}</h1>", f"<p>{french('welcome', count=len(decks))}</p>"]
    blocks += [f"<p>{french('how-to-print')}</p>", f"<p>{french('whole-chapter', guide=guide)}</p>"]
    for level, of_year in groupby(decks, lambda deck: deck.shelved.level):
        blocks.append(f"<h2>{level.label.render('fr')}</h2>")
        for chapter, group in groupby(of_year, lambda deck: render(deck.shelved.chapter, "fr")):
            blocks.append(f"<h3>{escape(chapter)}</h3>")
            for deck in group:
                title, game = escape(deck.report.title), deck.report.verified_game().label
                image = f'<img src="{deck.path("png")}" alt="{french("picture", title=title)}" width="420">'
                about = french("about", title=link(title, deck.path("pdf")), game=game, count=deck.shelved.cards)
                blocks.append(f"<p>{link(image, deck.path('pdf'))}<br>{about}</p>")
    return "\n\n".join(blocks) + "\n"


PAGE = """<!doctype html>
<html lang="fr">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ font: 1.05rem/1.5 system-ui, sans-serif; color: #222; max-width: 50rem; margin: 2rem auto; padding: 0 1rem }}
h2 {{ margin-top: 2.5rem; border-bottom: 2px solid #6b46a8; color: #6b46a8 }}
img {{ max-width: 100%; object-fit: contain }}
a {{ color: #14559c }}
</style>

{index}"""


def contents() -> dict[Path, bytes]:
    decks = {each.name: ReadyDeck(each) for each in shelf()}
    listing, shown = index([*decks.values()]), [decks[name] for name in IN_THE_README]
    return {
        **{READY / path: content for deck in decks.values() for path, content in deck.files().items()},
        READY / "README.md": listing.encode(),
        READY / "index.html": PAGE.format(title=french("title"), index=listing).encode(),
        ROOT / "docs" / "images" / "cards.png": picture([shown[:2], shown[2:]], "en", width=1760),
    }


def remove_all_but(wanted: set[Path]) -> None:
    for path in sorted(READY.rglob("*"), reverse=True):
        if path.is_dir():
            if not any(path.iterdir()):
                path.rmdir()
        elif path not in wanted:
            print(f"removed {path.relative_to(ROOT)}")
            path.unlink()


if __name__ == "__main__":
    files = contents()
    write_files(files)
    remove_all_but({*files})
    print(f"wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB")
