"""The exercises that need no editor: driving the robot, predicting, and putting lines in order.

They may use the code club's tasks and the layers below.
"""
