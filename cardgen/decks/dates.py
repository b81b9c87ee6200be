"""What a number or a label looks like once a spreadsheet has taken it for a date or a time."""

import re

_MONTH = r"(?:janv?|f[eé]vr?|feb|mars?|a[pv]r|ma[iy]|juin|jun|juil|jul|ao[uû]t?|aug|sept?|oct|nov|d[eé]c)\.?"
# A number is never a word, so anything like a month gives it away. A label may be « Mars » or « 1.2.10 ».
NUMBER_AS_DATE = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d\d?([/.-])\d\d?\1(?:\d\d|\d{4})(?: [\d:]+)?|\d\d/0\d"
    r"|(?:\d\d?[ /-])?(?:jan|f[eé][bv]|ma[ryi]|a[pv]r|ju[nli]|au?g|ao[uû]|sep|oct|nov|d[eé]c)\w*\.?(?:[ /-]\d+)?",
    re.IGNORECASE,
)
LABEL_AS_DATE = re.compile(
    r"(?:\d{4}[/-]\d\d[/-]\d\d|\d\d?/\d\d?/\d\d|\d\d?[/.-]\d\d?[/.-]\d{4}|\d\d[.-]\d\d[.-]\d\d)(?:[ T][\d:]+)?"
    r"|0\d[/:]\d\d|\d\d/0\d|\d\d?:\d\d:\d\d(?: [AP]M)?"
    rf"|\d\d?[ /-]{_MONTH}(?:[ /-]\d{{2,4}})?|{_MONTH}[/-]\d{{2,4}}",
    re.IGNORECASE,
)
# Spreadsheets count days from 1900, and show that count when a date's cell is formatted as text. 2009 to 2064:
_DAY_COUNT = re.compile(r"[45]\d{4}")


def stray_day_counts(labels: list[str]) -> set[str]:
    """The labels that are likely a date's count of days, since the deck's other labels are no such numbers."""
    counts = {label for label in labels if _DAY_COUNT.fullmatch(label)}
    has_unlike = any(label and not label.isdecimal() for label in labels)
    return counts if has_unlike or len(counts) * 2 < len(labels) else set()
