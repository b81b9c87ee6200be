"""Every activity. One line here makes it a command or a game, in the API and in the editor too."""

from cardgen.activities.activity import Activity, Game
from cardgen.activities.dominoes import Dominoes
from cardgen.activities.loop import Loop
from cardgen.activities.perimaire import Perimaire
from cardgen.activities.pikpoly import Pikpoly
from cardgen.activities.slides import Slides
from cardgen.activities.sorting import Sorting
from cardgen.activities.summary import Summary
from cardgen.activities.worksheet import Worksheet

# A deck that names no game gets the first that it can play.
ACTIVITIES: tuple[Activity, ...] = (
    Pikpoly(),
    Perimaire(),
    Dominoes(),
    Sorting(),
    Worksheet(),
    Slides(),
    Loop(),
    Summary(),
)

GAMES = {each.name: each for each in ACTIVITIES if isinstance(each, Game)}
LESSONS = {each.name: each for each in ACTIVITIES if each.name not in GAMES}
