"""What the teacher's view of a room works out: who is stuck, their boards, and the report.

It may use the catalogue, the classroom report, ``tutor`` and the layers under it, but no host.
"""
