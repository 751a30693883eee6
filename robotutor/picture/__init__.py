"""Pictures as plain values: the Scene, shapes, icons, marks and charts, and SVG from a Scene.

Start at ``scene``. It knows no game, and needs only ``i18n`` and ``errors``. It may not use
``charts``, ``runner``, ``tutor`` or any layer above them.
"""
