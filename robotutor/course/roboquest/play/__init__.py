"""What a whole game of RoboQuest needs besides its playfield: lobby, coach and bot contest.

It may use ``tutor`` and the bots, so it is imported only when it is needed.
"""
