"""What a Unix shell and terminal do for a program, and Windows leaves to it."""

import glob
import os
import sys
from collections.abc import Sequence

_STANDARD_OUTPUT, _STANDARD_ERROR = -11, -12
_VIRTUAL_TERMINAL_PROCESSING = 0x0004


def expanded(args: Sequence[str]) -> list[str]:
    """The arguments, with `~`, variables, `*` and `?` expanded. Brackets are no pattern: downloads are named so."""
    return [word for arg in args for word in _expand(arg)] if sys.platform == "win32" else list(args)


def _expand(arg: str) -> list[str]:
    if os.path.lexists(arg):
        return [arg]
    if arg == "~" or arg.startswith(("~/", "~\\")):
        arg = os.path.expanduser(arg)  # noqa: PTH111 (a `Path` would respell the rest)
    arg = os.path.expandvars(arg)
    if "*" not in arg and "?" not in arg:
        return [arg]
    return sorted(glob.glob(arg.replace("[", "[[]"), recursive=True)) or [arg]  # noqa: PTH207 (it may be absolute)


def turn_on_colour(*, err: bool) -> bool:
    """Whether the terminal can now show colour. Until it is asked to, the classic console prints the codes as text."""
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        console = ctypes.c_void_p(kernel.GetStdHandle(_STANDARD_ERROR if err else _STANDARD_OUTPUT))
        mode = ctypes.c_ulong()
        return bool(
            kernel.GetConsoleMode(console, ctypes.pointer(mode))
            and kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL_PROCESSING)
        )
    return True
