"""How the user starts robotutor, for advice that they can type as it stands."""

import os


def program() -> str:
    """``robotutor``, or what ``run.py`` says instead, since it puts nothing on the user's PATH."""
    return os.environ.get("ROBOTUTOR_PROGRAM") or "robotutor"
