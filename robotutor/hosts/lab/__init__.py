"""The JupyterLab host: lessons on a real kernel, drawn with ipywidgets and ipycanvas.

Start at ``view``. It runs only on the desktop, and may use any layer but ``club`` and ``cli``.
"""
