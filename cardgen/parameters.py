"""Options that a game declares, so that the command line and the editor can offer them without knowing the game."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cardgen.errors import UsageError
from cardgen.words import Catalog, Flag, Message, excerpt

T = Catalog(__file__)

Scalar = int | float | str | bool | None


class Parameter(NamedTuple):
    """The keyword argument `name`, or the flag `--name`. `kind` is int, float, str or bool; None means not given.

    One that takes `many` values takes a list too, or the flag again, and reads as its values joined by commas.
    `spelling` gives the one of its `choices` that a typed text stands for.
    """

    name: str
    kind: type[int | float | str | bool]
    help: Message
    default: Scalar = None
    bounds: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()
    many: bool = False
    spelling: Callable[[str], str] = str.lower

    @property
    def flag(self) -> Flag:
        return Flag.of(self.name)

    def read(self, value: object) -> Scalar:
        """The value as `kind`, from that or from typed text."""
        if value is None:
            return self.default
        if self.kind is bool:
            return bool(value)
        text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value).strip()
        if self.choices:
            if self.many and value in ([], ()):
                return self.default
            return ",".join(dict.fromkeys(map(self._choice, text.split(",") if self.many else [text])))
        return text if self.kind is str else self._number(text)

    def _choice(self, text: str) -> str:
        if (choice := self.spelling(text.strip())) not in self.choices:
            raise UsageError(T("not-a-choice", flag=self.flag, text=excerpt(text), choices=self.choices))
        return choice

    def _number(self, text: str) -> int | float:
        try:
            number = (int if self.kind is int else float)(text.replace(",", "."))
        except ValueError:
            key = "not-whole" if self.kind is int else "not-numeric"
            raise UsageError(T(key, flag=self.flag, text=excerpt(text))) from None
        if self.bounds and not self.bounds[0] <= number <= self.bounds[1]:
            low, high = self.bounds
            raise UsageError(T("out-of-bounds", flag=self.flag, text=excerpt(text), low=low, high=high))
        return number


class Arguments(dict[str, Scalar]):
    """The checked values of some parameters, by name. One that has no value reads as 0, "" or False."""

    def whole(self, name: str) -> int:
        return int(self[name] or 0)

    def number(self, name: str) -> float:
        return float(self[name] or 0)

    def text(self, name: str) -> str:
        return str(self[name] or "")

    def choices(self, name: str) -> tuple[str, ...]:
        return tuple(filter(None, self.text(name).split(",")))

    def switch(self, name: str) -> bool:
        return bool(self[name])


def read_parameters(parameters: Sequence[Parameter], given: Mapping[str, object]) -> Arguments:
    """Every parameter's value, checked, with the defaults filled in."""
    known = {parameter.name for parameter in parameters}
    for name, value in given.items():
        if name not in known and value is not None:
            flags = [parameter.flag for parameter in parameters]
            raise UsageError(T("foreign-option", flag=Flag.of(excerpt(name)), known=flags))
    return Arguments((parameter.name, parameter.read(given.get(parameter.name))) for parameter in parameters)
