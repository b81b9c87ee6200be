"""What a set of Pik-poly takes."""

from cardgen.paper.bestiary import CRAB, FOX, FROG, RABBIT
from cardgen.paper.pen import Size
from cardgen.paper.sizes import CARD_SIZES

CARD_SIZE = CARD_SIZES["square"]
QUESTION_SIZE = Size(60, 60)
"""With room for a question above its figure. Twelve to a sheet, of A4 or of Letter."""
CAST = (CRAB, RABBIT, FROG, FOX)
"""One for each player."""
FEWEST_CARDS = 8
FEWEST_ANSWERS = 2
MOST_ANSWERS = 14
"""As many as there are natures."""
FEWEST_FACE_DOWN = 12
