"""What a whole game of Tank Battle needs besides its playfield: lobby, coach and bot contest.

It may use this game's art, garage and playfield, ``tutor`` and the bots. Because of the bots, it is
imported only when it is needed.
"""
