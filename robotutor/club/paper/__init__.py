"""The paper kit: PDF files with all that a club needs to play and to practise with no computer.

Start at ``kit``. It runs only on the desktop, and may use ReportLab and any layer but ``cli``.
"""
