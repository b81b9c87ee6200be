"""The activities that any deck gives, besides its own game. Each is a command, and a choice in the editor."""

from cardgen.activities.lesson import LessonActivity

_ACTIVITIES: tuple[LessonActivity, ...] = ()

LESSONS = {activity.name: activity for activity in _ACTIVITIES}
