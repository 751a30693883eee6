"""What a whole game of RoboQuest needs besides its playfield: the lobby and the coach.

It may use the bots, so it is imported only when a game is opened.
"""
