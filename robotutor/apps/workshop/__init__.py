"""The "Make your own" chapter, where children design and share boards, puzzles and weapon tables.

Start at ``studio``. It may use ``challenge_file``, the courses and the layers below, but no host.
"""
