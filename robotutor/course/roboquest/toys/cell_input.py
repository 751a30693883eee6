"""Reading which cell a child tapped or dropped a piece on, for the RoboQuest toys."""

from __future__ import annotations

from robotutor.course.roboquest.playfield.view import cell_under
from robotutor.errors import InputError, Refusal
from robotutor.i18n import _
from robotutor.picture.scene import Scene
from robotutor.roboquest import Board, Kind
from robotutor.rule import Rule
from robotutor.tutor.inputs import Drag, Input, Tap


def cell_meant(board: Scene, given: Input) -> str | None:
    """The cell that was tapped, or that a piece was dropped on; None for any other input."""
    if not isinstance(given, Tap | Drag):
        return None
    cell = given.spot if isinstance(given, Tap) else cell_under(board, given.x, given.y)
    if not board.spot(cell):
        raise InputError(_("Choose a cell of the board."))
    return cell


def standing_room(board: Board, cell: str) -> str:
    """The cell, if a robot can be put there. Raises Refusal for a rock."""
    if board[cell].kind is Kind.ROCK:
        raise Refusal(Rule.ROCKS, _("No robot can stand on a rock."), [cell])
    return cell
