"""The room: what ``robotutor book --classroom`` keeps about a class, and the routes that serve it.

Start at ``room.py``; docs/reference/room.md lists the routes. A packed book runs this on a bare
Python, so it may import only the standard library, ``robotutor`` and pure-Python libraries.
"""
