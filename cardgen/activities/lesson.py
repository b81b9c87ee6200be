"""An activity that any deck of right figures gives, whether or not the deck can be played.

`cardgen --help` lists these activities, so this module and their `__init__` import nothing heavy.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from cardgen.parameters import Arguments, Parameter
from cardgen.words import Catalog, Message

if TYPE_CHECKING:
    from cardgen.activities.activity import Edition, Part

T = Catalog(__file__, "lesson")

SEED = Parameter("seed", int, T("seed-help"), default=0)


class Made(NamedTuple):
    """`parts` are by the stem of their file's name. `to_json` says, in a language, what is printed on them."""

    parts: Mapping[str, "Part"]
    notes: Sequence[Message]
    to_json: Callable[[str], Mapping[str, object]]


class LessonActivity(Protocol):
    @property
    def name(self) -> str:
        """Its command."""

    @property
    def words(self) -> Catalog:
        """Has a `title`, a one-line `summary`, and an `about` whose hint holds the command's examples."""

    @property
    def parameters(self) -> tuple[Parameter, ...]: ...

    @property
    def print_options(self) -> tuple[str, ...]:
        """The names of those that make sense for it, besides `lang`."""

    def make(self, edition: "Edition", arguments: Arguments) -> Made:
        """Raises `CardgenError` if nothing worth printing can be made of these cards."""
