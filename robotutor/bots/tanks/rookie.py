"""The rookie bot: it drives to the nearest enemy and fires.

It never hides, and it rams only when it has nothing to fire.
"""

from robotutor.bots.chance import check_not_over
from robotutor.bots.tanks.routes import approach
from robotutor.tanks import Action, Battle, EndTurn, Fire, Keep, Match, Pick, Reroll, hits
from robotutor.tanks.match import battle_of, check_position


def rookie(state: Battle | Match) -> Action:
    """Choose an action by simple rules: pick the best-armed tank, drive close, then fire."""
    check_position("state", state)
    check_not_over(state)
    battle = battle_of(state)
    choices = state.actions()
    if state.phase == "pick":
        picks = [choice for choice in choices if isinstance(choice, Pick)]
        return max(picks, key=lambda pick: battle.tank(pick.tank).dice)
    if battle.shot:  # the locator: roll the lowest die again, if it missed
        lowest = min(battle.faces)
        return Keep() if hits(lowest, battle.shot.modifier) else Reroll(battle.faces.index(lowest))
    if state.phase != "act":
        return choices[0]  # any trophy will do

    me = battle.active
    enemies = battle.enemies_of(me.side)
    if enemies:
        nearest = min(enemies, key=lambda enemy: battle.gap(me.name, enemy.name))
        if step := approach(battle, nearest.name):
            return step
        if battle.steps and not me.dice:
            return battle.towards(nearest.name)
    shots = [choice for choice in choices if isinstance(choice, Fire)]
    return min(shots, key=lambda shot: battle.gap(me.name, shot.target), default=EndTurn())
