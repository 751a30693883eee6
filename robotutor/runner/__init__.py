"""Running a child's code within limits, and explaining its mistakes. Start at ``program``.

It knows no lesson and no game, and may use only ``i18n``, ``errors`` and ``files``.
"""
