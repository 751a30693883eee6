"""Break each rule in turn in a copy of the engine, and see that nbval notices.

``roboquest`` and ``tanks`` list the breaks, and ``trial`` tries them.
"""
