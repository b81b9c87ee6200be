"""Reading and writing deck files, and diagnostics with their place. Knows nothing of drawing or any one game."""
