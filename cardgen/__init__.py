"""Print-and-play geometry card games, with every card proved right."""

__version__ = "0.1.0"
