"""One reading of YAML from PyYAML's two parsers. That of libyaml is far faster, but a browser has only Python's.

They differ on tabs, and on a : or a ? between brackets. A text that has one goes to Python's on every machine, which
is taught what libyaml accepts.
"""

import re
from collections.abc import Iterator

import yaml

_BLANK_WITH_TABS = re.compile(r"^ *\t[ \t]*$", re.MULTILINE)
_DISPUTED = re.compile(r"""\t|:(?<!["']:)[,?\[\]{}]|[\[{,:] *\?""")


def without_loose_tabs(text: str) -> str:
    """Tabs as spaces, but for those that indent: how far they reach cannot be known."""
    if "\t" not in text:
        return text
    if text.lstrip().startswith("{"):
        return text.replace("\t", " ")
    lines = _BLANK_WITH_TABS.sub("", text).split("\n")
    margins = (len(line) - len(line.lstrip(" \t-")) for line in lines)
    return "\n".join(line[:at] + line[at:].replace("\t", " ") for line, at in zip(lines, margins, strict=True))


def events_of(text: str) -> Iterator[yaml.Event]:
    """Raises `yaml.YAMLError` where the text is malformed."""
    parser = yaml.CBaseLoader(text) if yaml.__with_libyaml__ and not _DISPUTED.search(text) else _PythonParser(text)
    return iter(parser.get_event, None)


class _PythonParser(yaml.BaseLoader):
    _in_plain_text = False

    def peek(self, index: int = 0) -> str:
        char: str = self.buffer[self.pointer + index]
        if char == "\t" and (self.flow_level or (self._in_plain_text and self.column + index > self.indent)):
            return " "
        return "x" if char == "?" and self._in_plain_text else char

    def scan_plain(self) -> yaml.ScalarToken:
        self._in_plain_text = True
        token: yaml.ScalarToken = super().scan_plain()
        self._in_plain_text = False
        return token

    def scan_flow_scalar(self, style: str) -> yaml.ScalarToken:
        try:
            token: yaml.ScalarToken = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError):
            raise yaml.MarkedYAMLError("quoted", None, "escape of no character", self.get_mark()) from None
        return token
