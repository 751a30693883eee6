"""The rookie: it digs ore and carries it home, and never thinks ahead."""

from robotutor.bots.roboquest.routes import steps_to
from robotutor.roboquest import Action, Fire, Fly, Kind, Mine, PickUp, Shoot, State


def rookie(state: State) -> Action:
    # Where do I want to be? At a mine if I have room for ore, or else at home.
    to_home = steps_to(state, [state.robot.home])
    to_mine = steps_to(state, state.board.find(Kind.MINE))
    to_goal = to_mine if state.robot.can_take_ore else to_home

    def how_far(cell: str) -> tuple[int, int]:
        return to_goal[cell], to_home[cell]  # in a tie, I stay nearer home

    # If I am walking, stop as near to there as I can.
    if state.stops():
        return state.walk_to(min(state.stops(), key=how_far))[0]

    # Take ore if I can. If not, shoot if I can.
    actions = state.actions()
    for wish in [PickUp(), Mine(), Shoot(), Fire()]:
        if wish in actions:
            return wish

    # On a jetpack, fly as near as I can.
    flights = [action.cell for action in actions if isinstance(action, Fly)]
    if flights:
        return Fly(min(flights, key=how_far))

    # Anything else: take the first choice, such as a repair.
    return actions[0]
