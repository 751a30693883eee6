"""The Python that runs in the workers of a page of the book. Start at ``session``.

It runs in the browser, so it may use only the standard library, ``hosts.html`` and the layers under
``hosts``.
"""
