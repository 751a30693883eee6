"""The two places where lessons come alive: JupyterLab, and the pages of the book."""
