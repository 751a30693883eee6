"""What a teacher does with the book: build, serve and print it, check files and run tournaments.

It runs only on the desktop, and may use any layer but ``cli``.
"""
