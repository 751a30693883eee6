"""The rookie bot: it digs ore and carries it home, and never thinks ahead."""

from robotutor.bots.chance import check_not_over
from robotutor.bots.roboquest.routes import steps_to
from robotutor.roboquest import Action, Fire, Fly, Kind, Mine, PickUp, Shoot, State
from robotutor.roboquest.state import check_position


def rookie(state: State) -> Action:
    """Choose an action by simple rules: go to a mine, dig, carry the ore home, shoot if you can."""
    check_position("state", state)
    check_not_over(state)
    # Where do I want to be? At a mine if I have room for ore, or else at home.
    goals = state.board.find(Kind.MINE) if state.robot.can_take_ore else [state.robot.home]
    steps = steps_to(state, goals)

    def nearest(cells: list[str]) -> str:
        # Blue sits across the table, so in a tie it picks from the other end.
        return min(sorted(cells, reverse=state.side == "blue"), key=lambda cell: steps[cell])

    # If I am walking, stop as near to there as I can.
    stops = list(state.stops())
    if stops:
        return state.walk_to(nearest(stops))[0]

    # Take ore if I can. If not, shoot if I can.
    actions = state.actions()
    for wish in [PickUp(), Mine(), Shoot(), Fire()]:
        if wish in actions:
            return wish

    # On a jetpack, fly as near as I can.
    flights = [action.cell for action in actions if isinstance(action, Fly)]
    if flights:
        return Fly(nearest(flights))

    # Anything else: take the first choice, such as a repair.
    return actions[0]
