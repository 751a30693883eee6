"""Building the static site: its contents, its pages and its theme. Start at ``build``.

It runs only on the desktop, and may use Jupyter Book and any layer but ``cli``.
"""
