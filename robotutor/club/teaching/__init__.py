"""The pages for teachers: a plan and an answer key for each meeting of a club.

Start at ``term``. It runs only as the book is built, and may use any layer but ``cli``.
"""
