"""All that the editor knows of a family of decks: a module here, and a script and a style sheet in static/panels.

Each bears the name of its family's usual game, and serves any other game that the family can play.
"""

from cardgen.editor.panels import dominoes, perimaire, pikpoly
from cardgen.editor.panels.panel import GamePanel

PANELS: dict[str, GamePanel] = {"perimaire": perimaire, "pikpoly": pikpoly, "dominoes": dominoes}
