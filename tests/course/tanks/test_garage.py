"""The army builder takes any budget and weapon table, and lets no illegal army out."""

import pytest

from robotutor import InputError, Refusal, tanks
from robotutor.course.tanks.garage import Add, Garage, GarageField, Ready, Remove
from robotutor.tutor.inputs import Drag, Press, Tap

TABLE = (
    tanks.Weapon("pea shooter", 1, 2),
    tanks.Weapon("<b>boom</b>", 5, 9),
    tanks.Weapon("eye", 0, 1),
)
EMPTY = Garage(budget=12, table=TABLE, side="green")


def after(garage, *places):
    field = GarageField()
    for place in places:
        given = Press(place) if ":" in place else Tap(place, *field.draw(garage).spot(place).centre)
        for action in field.read(garage, given):
            garage = garage.apply(action)[0]
    return garage


def test_an_army_is_built_by_taps():
    built = after(EMPTY, "card2", "card1", "green2", "card0", "field:ready")
    assert built.army == ((TABLE[1], TABLE[2]), (TABLE[0],))
    assert (built.ready, built.decider, built.points_left, built.actions()) == (True, None, 0, [])


def test_a_card_goes_to_the_bay_where_it_is_dropped():
    garage, field = after(EMPTY, "card0"), GarageField()
    x, y = field.draw(garage).spot("green2").centre
    assert field.read(garage, Drag("card0", x + 400, y)) == (Add(0, 1),)


def test_a_tank_with_nothing_on_it_leaves_the_army():
    assert after(EMPTY, "card0", "green2", "card1", "slot0-0").army == ((TABLE[1],),)


@pytest.mark.parametrize(
    ("places", "reason"),
    [
        (["card1", "card1"], "18.*12"),
        (["card0"] * 5, "four"),
        (["card2", "card2"], "one locator"),
        (["card2", "field:ready"], "can fire"),
        (["field:ready"], "at least one tank"),
    ],
)
def test_an_illegal_army_is_refused_with_the_reason(places, reason):
    with pytest.raises(Refusal, match=reason):
        after(EMPTY, *places)


def test_there_is_no_bay_for_a_fourth_tank():
    full = after(EMPTY, "card0", "green2", "card0", "green3", "card0")
    assert GarageField().draw(full).spot("green4") is None
    with pytest.raises(Refusal, match="three"):
        full.apply(Add(0, 3))


def test_actions_survive_being_written_down():
    field = GarageField()
    for action in (Add(4, 2), Remove(0, 1), Ready()):
        assert field.parse_action(str(action)) == action
    for text in ("add 0 1", "add", "fire 1 blue1", "add 9 1", "remove 1 1"):
        with pytest.raises(InputError):
            EMPTY.apply(field.parse_action(text))


def test_every_card_of_a_long_table_is_in_the_picture():
    table = tuple(tanks.Weapon(f"gun {number}", 1, number) for number in range(1, 20))
    scene = GarageField().draw(Garage(table=table))
    for row in range(len(table)):
        spot = scene.spot(f"card{row}")
        assert scene.spot_at(*spot.centre) == spot
        assert spot.x + spot.width <= scene.width
