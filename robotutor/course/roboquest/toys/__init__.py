"""The RoboQuest toys: one idea each, something to tap or drag, and no wrong answers.

They may use the rest of ``course.roboquest``, ``tutor`` and the layers under it.
"""
