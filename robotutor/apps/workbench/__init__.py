"""A bot's workbench: its games against any rival, decision by decision, beside the coach's view.

``robotutor.workbench`` makes it from a cell, so in the book it lives in the code worker. Only
``my_bots`` is a lesson of the page, and that runs no code.
"""
