"""The two places that show lessons: JupyterLab (``lab``) and the book's pages (``page``).

``html`` writes markup for both, and ``web`` holds the pages' scripts.
It may use any layer but ``club`` and ``cli``.
"""
