"""All that the editor knows of any one game: a module here, and a script and a style sheet in static/panels."""

from cardgen.editor.panels import perimaire, pikpoly
from cardgen.editor.panels.panel import GamePanel

PANELS: dict[str, GamePanel] = {"perimaire": perimaire, "pikpoly": pikpoly}
