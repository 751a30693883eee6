"""The meetings in order, and the names of their pages."""

from __future__ import annotations

from robotutor.club.teaching import bot_meetings, python_meetings, roboquest_meetings, tank_meetings

MEETINGS = dict(
    enumerate(
        (
            roboquest_meetings.WALKING,
            roboquest_meetings.ORE,
            roboquest_meetings.SHOOTING,
            roboquest_meetings.HEIST,
            tank_meetings.FIRST_SHOTS,
            tank_meetings.MATCH,
            python_meetings.FIRST_LINES,
            python_meetings.CHOICES,
            python_meetings.FUNCTIONS,
            bot_meetings.FIRST_BOT,
            bot_meetings.BETTER_BOT,
            bot_meetings.SHOW,
        ),
        start=1,
    )
)


def plan_slug(number: int) -> str:
    return f"meeting-{number}"


def key_slug(number: int) -> str:
    return f"answers-{number}"
