"""The pack: one zip with the book, the paper kit and a starter that opens the room.

``archive.py`` writes it and ``contents.py`` says what is in it. Only ``start.py`` runs on the
teacher's laptop, whose Python has no libraries but those in the pack.
"""
