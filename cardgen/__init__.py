"""Print-and-play geometry card games, with every card proved right.

These names are the whole public API. They are imported on first use, so that the command line starts at once.
"""

TYPE_CHECKING = False  # Until the command line has started, Ctrl-C gives a traceback, and `typing` is slow to import.
if TYPE_CHECKING:
    from cardgen.api import build, chapter, check, draw, generate, load, make, save, simulate
    from cardgen.decks.diagnostics import Diagnostic
    from cardgen.decks.model import Deck
    from cardgen.errors import CardgenError, UsageError
    from cardgen.kit.assembly import Kit
    from cardgen.kit.handout import Handout
    from cardgen.play.simulation import Simulation
    from cardgen.verify import DeckError, Report

__version__ = "0.1.0"

__all__ = [
    "CardgenError",
    "Deck",
    "DeckError",
    "Diagnostic",
    "Handout",
    "Kit",
    "Report",
    "Simulation",
    "UsageError",
    "build",
    "chapter",
    "check",
    "draw",
    "generate",
    "load",
    "make",
    "save",
    "simulate",
]

_HOMES = {
    "CardgenError": "errors",
    "Deck": "decks.model",
    "DeckError": "verify",
    "Diagnostic": "decks.diagnostics",
    "Handout": "kit.handout",
    "Kit": "kit.assembly",
    "Report": "verify",
    "Simulation": "play.simulation",
    "UsageError": "errors",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
        return getattr(import_module(f"cardgen.{_HOMES.get(name, 'api')}"), name)
