"""A two-sided sheet from which a teacher reads how far the printer shifts the second side."""

from functools import partial

from cardgen.paper.colours import BLACK, INK, SOFT_INK
from cardgen.paper.legend import draw_ruler
from cardgen.paper.pen import Box, Page, Pen, Point, Size, Style, circle, line
from cardgen.paper.text import Type, fit, write
from cardgen.words import Catalog, render

T = Catalog(__file__)

MAX_OFFSET = 10
# Each scale is read where one bar of the front's cross passes behind it, clear of the other scale.
_SCALE_AT = 32


def calibration_pages(paper: Size, flip: str, offset: Point, lang: str) -> list[Page]:
    """The cross is at the centre of the sheet, the one point that stays put however the sheet is turned over."""
    return [
        Page(paper, partial(_draw_cross, paper=paper, flip=flip, lang=lang)),
        Page(paper, partial(_draw_back, paper=paper, offset=offset, lang=lang)),
    ]


def _draw_cross(pen: Pen, paper: Size, flip: str, lang: str) -> None:
    _draw_text(
        pen, paper, T("calibration-front").render(lang), T("calibration-print", edge=T(f"{flip}-edge")).render(lang)
    )
    draw_ruler(pen, 25, 25)
    write(pen, 77, 25, f"5 cm · {T('print-at-full-size').render(lang)}", Type(9, SOFT_INK))
    with pen.placed(paper.width / 2, paper.height / 2):
        pen.path([[(-55, 0), (55, 0)], [(0, -55), (0, 55)]], Style(BLACK, 0.45), closed=False)


def _draw_back(pen: Pen, paper: Size, offset: Point, lang: str) -> None:
    _draw_text(pen, paper, T("calibration-back").render(lang), T("calibration-read").render(lang))
    width = paper.width - 50
    if any(offset):
        x, y = (render(float(mm), lang).replace("-", "−") for mm in offset)
        fit(pen, Box(25, 72, width, 8), T("calibration-applied", x=x, y=y).render(lang), Type(12, bold=True))
    steps = T("calibration-confirm" if any(offset) else "calibration-use")
    fit(pen, Box(25, 42, width, 30), steps.render(lang), Type(12))
    fit(pen, Box(25, 22, width, 16), T("calibration-fields").render(lang), Type(14, bold=True))
    with pen.placed(paper.width / 2 + offset[0], paper.height / 2 + offset[1]):
        _draw_scales(pen)


def _draw_scales(pen: Pen) -> None:
    pen.path([circle((0, 0), 3), circle((0, 0), 0.6)], Style(INK, 0.2))
    for mm in range(-MAX_OFFSET, MAX_OFFSET + 1):
        length = 7 if mm % 5 == 0 else 4
        tick = Style(INK, 0.3 if mm % 5 == 0 else 0.15)
        line(pen, (mm, _SCALE_AT), (mm, _SCALE_AT + length), tick)
        line(pen, (_SCALE_AT, mm), (_SCALE_AT + length, mm), tick)
        if mm % 5 == 0:
            number = f"{mm:+}".replace("-", "−") if mm else "0"
            write(pen, mm, _SCALE_AT + 8.5, number, Type(7, align="centre"))
            write(pen, _SCALE_AT + 8.5, mm - 0.9, number, Type(7))
    write(pen, -MAX_OFFSET - 6, _SCALE_AT + 1, "X", Type(16, bold=True, align="right"))
    write(pen, _SCALE_AT + 1, -MAX_OFFSET - 9, "Y", Type(16, bold=True))


def _draw_text(pen: Pen, paper: Size, heading: str, text: str) -> None:
    write(pen, 25, paper.height - 30, heading, Type(20, bold=True))
    fit(pen, Box(25, paper.height - 75, paper.width - 50, 40), text, Type(12))
