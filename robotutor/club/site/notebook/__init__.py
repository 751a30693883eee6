"""A teacher's notebook as a page of the book. None of its code is run, and none of its HTML kept.

``file`` reads it, ``liveness`` sorts its code cells, ``prose`` and ``stored`` write its Markdown
and its outputs as HTML, and ``page`` puts them together.
"""
