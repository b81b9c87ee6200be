"""The rules, for pupils."""

from cardgen.activities.edition import Edition
from cardgen.activities.rule_sides import TYPE, Rules, section
from cardgen.activities.sorting.examples import strip
from cardgen.activities.sorting.mat import Mat
from cardgen.geometry.figure import Topic
from cardgen.paper.blocks import Paragraph
from cardgen.words import Catalog, Message

T = Catalog(__file__, "rulebook")


def rules(mat: Mat, edition: Edition) -> Rules:
    panels = strip(mat, edition.look)
    set_up = T("set-up", count=len(mat.sheets))
    above = [Paragraph(T("sentences", sentences=[set_up, T("start"), T("take"), sought(mat)]), TYPE, gap=3)]
    below = section(T("the-end"), Paragraph(T("sentences", sentences=[T("check"), T("win")]), TYPE))
    rulings = [(T(f"if-{key}"), T(key)) for key in ("miscounted", "disagree", "alone")]
    reminders = section(T("reminders"), *edition.guide().legend)
    return Rules(T("players"), T("goal"), [panels[:2], panels[2:]], rulings, reminders, below, above)


def sought(mat: Mat) -> Message:
    """What a pupil must find out about a card."""
    key = f"seek-{next(iter(mat.topics)) or 'both'}" if len(mat.topics) == 1 else "seek"
    sentences = [T(key if key in T.entries else "seek")]
    if Topic.NATURE in mat.topics and len(mat.topics) > 1:
        sentences.append(T("most-precise"))
    if mat.kind == "table":
        sentences.append(T("in-the-table"))
    if any(place.is_shared for place in mat.places):
        sentences.append(T("shared"))
    return T("sentences", sentences=sentences)
