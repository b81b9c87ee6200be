"""Declaring a command whose help is in both languages.

    @subcommand(T("about-check"), Argument("decks", T("deck"), many=True), Parameter("strict", bool, T("strict")))
    def command(console: Console, decks: tuple[str, ...], strict: bool = False) -> None: ...

The function gets the console, then the arguments and options that were given, already read: those left out keep the
function's defaults. It fails by raising `CardgenError`, or through `console.fail`. Every command takes `--lang`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import click

from cardgen.cli.console import Console
from cardgen.cli.language import LANG
from cardgen.errors import UsageError
from cardgen.parameters import Parameter
from cardgen.words import Catalog, Message, Text, closest, excerpt, fold

T = Catalog(__file__)


class Argument(click.Argument):
    def __init__(self, name: str, label: Message, *, many: bool = False, required: bool = True) -> None:
        super().__init__([name], nargs=-1 if many else 1, required=required)
        self.label = label

    def usage(self, console: Console) -> str:
        label = console.word(self.label) + ("..." if self.nargs < 0 else "")
        return label if self.required else f"[{label}]"


class Option(click.Option):
    """A `Parameter` as a flag. `label` stands for its value in the help."""

    def __init__(self, parameter: Parameter, *short: str, label: Message | None = None, envvar: str | None = None):
        # Taking a flag's default as None tells "not given" from "off".
        flags, is_flag = [*short, parameter.flag], parameter.kind is bool or None
        super().__init__(flags, is_flag=is_flag, default=None, envvar=envvar, multiple=parameter.many)
        self.parameter = parameter
        self.label = label

    def read(self, ctx: click.Context) -> Any:
        try:
            return self.parameter.read(ctx.params[self.parameter.name])
        except UsageError as error:
            if ctx.get_parameter_source(self.parameter.name) is not click.core.ParameterSource.ENVIRONMENT:
                raise
            raise UsageError(replace(error.message, values={**error.message.values, "flag": self.envvar})) from None

    def help_row(self, console: Console) -> tuple[str, str]:
        parameter = self.parameter
        value = "|".join(parameter.choices) or self.label or T("text" if parameter.kind is str else "number")
        about = [parameter.help]
        if parameter.default not in (None, "") and not self.is_flag:
            about.append(T("default", value=parameter.default))
        if self.envvar:
            about.append(T("variable", name=self.envvar))
        flags = ", ".join(self.opts)
        return flags if self.is_flag else f"{flags} {console.word(value)}", " ".join(map(console.word, about))


class Command(click.Command):
    def __init__(
        self, about: Message, inputs: Sequence[Argument | Option | Parameter], run: Callable[..., None] | None = None
    ) -> None:
        declared = [Option(item) if isinstance(item, Parameter) else item for item in inputs]
        self.arguments = [item for item in declared if isinstance(item, Argument)]
        self.options = [item for item in declared if isinstance(item, Option) and item.name != LANG.name]
        self.about = about
        self.run = run
        asks_help = click.Option(["-h", "--help"], is_flag=True, is_eager=True, expose_value=False, callback=_help)
        super().__init__(None, params=[*self.arguments, *self.options, Option(LANG), asks_help], add_help_option=False)

    def given(self, ctx: click.Context) -> dict[str, Any]:
        arguments = {item.name: ctx.params[item.name] for item in self.arguments if item.name}
        options = {
            item.name: item.read(ctx) for item in self.options if item.name and ctx.params[item.name] not in (None, ())
        }
        return {name: value for name, value in (arguments | options).items() if value is not None}

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.allow_extra_args = True
        try:
            rest = super().parse_args(ctx, args)
        except click.UsageError as error:
            raise UsageError(self._reword(error, ctx)) from None
        if rest and not isinstance(self, Group):
            raise UsageError(T("extra-argument", text=excerpt(rest[0]), command=ctx.command_path))
        return rest

    def _reword(self, error: click.UsageError, ctx: click.Context) -> Message:
        """click's own messages exist in English only."""
        command = ctx.command_path
        by_flag = {flag: param for param in self.get_params(ctx) for flag in param.opts if flag.startswith("-")}
        if isinstance(error, click.NoSuchOption):
            return _unknown(
                T("no-such-option", name=excerpt(error.option_name)), error.option_name, [*by_flag], command
            )
        if isinstance(error, click.BadOptionUsage):
            is_flag = getattr(by_flag.get(error.option_name), "is_flag", False)
            return T("takes-no-value" if is_flag else "needs-value", flag=error.option_name, command=command)
        if isinstance(error, click.MissingParameter) and isinstance(error.param, Argument):
            return T("missing-argument", name=error.param.label, usage=f"{command} {self._usage(ctx.obj)}")
        return T("wrong-usage", cause=error.format_message(), command=command)

    def invoke(self, ctx: click.Context) -> None:
        assert self.run
        self.run(ctx.obj, **self.given(ctx))

    def _usage(self, console: Console) -> str:
        return " ".join([*(argument.usage(console) for argument in self.arguments), "[OPTIONS]"])

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """The usage, the sentence `about`, the options, then that sentence's hint, which holds examples."""
        console: Console = ctx.obj
        formatter.write_usage(ctx.command_path, self._usage(console), prefix=console.word(T("usage")))
        formatter.write_paragraph()
        formatter.write_text(console.word(self.about))
        for title, rows in self.help_sections(console):
            formatter.write(f"\n{console.word(title)}\n")
            with formatter.indentation():
                formatter.write_dl(rows)
        if examples := self.about.hint(console.lang):
            formatter.write(f"\n{console.word(T('examples'))}\n")
            formatter.write("".join(f"  {example}\n" for example in examples.splitlines()))

    def help_sections(self, console: Console) -> list[tuple[Message, list[tuple[str, str]]]]:
        rows = [param.help_row(console) for param in self.params if isinstance(param, Option)]
        return [(T("options"), [*rows, ("-h, --help", console.word(T("help-option")))])]


class Group(Command):
    """A command whose first argument names another, which is loaded only then. With no name, it runs by itself."""

    allow_interspersed_args = False
    member_label: Message
    members_title: Message

    def members(self) -> dict[str, Text]:
        """Each member's name and summary."""
        raise NotImplementedError

    def load(self, name: str) -> click.Command:
        raise NotImplementedError

    def invoke(self, ctx: click.Context) -> None:
        if not ctx.args:
            return super().invoke(ctx)
        typed, *args = ctx.args
        names = {fold(name): name for name in self.members()}
        if not (name := names.get(fold(typed))):
            problem = T("no-such-member", name=excerpt(typed), known=[*names.values()])
            raise UsageError(_unknown(problem, typed, [*names.values()], ctx.command_path))
        member = self.load(name)
        # An option given before the member's name counts as if it came after.
        earlier = {key: value for key, value in ctx.params.items() if value is not None}
        with member.make_context(name, args, parent=ctx, default_map=earlier) as member_ctx:
            member.invoke(member_ctx)
        return None

    def _usage(self, console: Console) -> str:
        return f"{console.word(self.member_label)} [OPTIONS]"

    def help_sections(self, console: Console) -> list[tuple[Message, list[tuple[str, str]]]]:
        rows = [(name, console.word(summary)) for name, summary in self.members().items()]
        return [(self.members_title, rows), *super().help_sections(console)]


def subcommand(about: Message, *inputs: Argument | Option | Parameter) -> Callable[[Callable[..., None]], Command]:
    return lambda run: Command(about, inputs, run)


def _help(ctx: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        ctx.obj.write(ctx.get_help())
        ctx.exit()


def _unknown(problem: Message, typed: str, names: Sequence[str], command: str) -> Message:
    guess = closest(typed, names)
    return T("did-you-mean", problem=problem, guess=guess) if guess else T("see-help", problem=problem, command=command)
