"""The print options, as flags."""

from typing import Any

import click

from cardgen.cli.commands import Option
from cardgen.kit.options import PRINT_PARAMETERS
from cardgen.parameters import Parameter
from cardgen.words import Catalog

T = Catalog(__file__, "subcommands")
# These belong to the printer rather than to a deck, so they are worth setting once.
_VARIABLES = {"paper": "CARDGEN_PAPER", "offset": "CARDGEN_OFFSET", "flip": "CARDGEN_FLIP"}
_LABELS = {"offset": T("x-y"), "bleed": T("mm"), "gap": T("mm"), "card_size": T("size"), "font": T("file")}


class PrintOption(Option):
    def read(self, ctx: click.Context) -> Any:
        # The kit knows more spellings than it lists (`gray`), so a flag goes to it as typed.
        return super().read(ctx) if self.envvar else ctx.params[self.parameter.name]


def print_options(*names: str) -> list[Option]:
    """Those that are named, or all of them."""
    return [as_flag(parameter) for parameter in PRINT_PARAMETERS if not names or parameter.name in names]


def as_flag(parameter: Parameter) -> Option:
    return PrintOption(parameter, label=_LABELS.get(parameter.name), envvar=_VARIABLES.get(parameter.name))
