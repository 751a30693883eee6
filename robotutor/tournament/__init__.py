"""Children's bots against each other, with no screen. Start at ``referee`` and ``director``.

It names no game, and may use ``tutor``, ``runner``, ``bots`` and the layers under them.
"""
