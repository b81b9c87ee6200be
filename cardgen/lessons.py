"""The activities that any deck gives, besides its own game. Each is a command, and a choice in the editor."""

from cardgen.activities.lesson import LessonActivity
from cardgen.activities.loop import Loop
from cardgen.activities.slides import Slides
from cardgen.activities.worksheet import Worksheet

_ACTIVITIES: tuple[LessonActivity, ...] = (Worksheet(), Slides(), Loop())

LESSONS = {activity.name: activity for activity in _ACTIVITIES}
