"""The first game and the first battle lead a child through their openings, and then play fair."""

import random

import pytest

from robotutor.apps import catalogue
from robotutor.picture.marks import places_marked
from robotutor.picture.scene import MarkStyle
from robotutor.tutor.cast import GUIDE
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Drag, Press, Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from tests.support.driving import buttons_of, play, words_in

GAME, BATTLE = "first-game/game", "first-battle/game"
both = pytest.mark.parametrize("lesson_id", [GAME, BATTLE])


def opened(lesson_id, seed=0, context=None):
    return catalogue.find(lesson_id).open(context or Context(lesson_id, seed=seed))


def through_the_opening(screen):
    frames = []
    while screen.session.scripted:
        frames.append(play(screen, *screen.advised_inputs()))
    return frames


def every_input(frame):
    taps = (Tap(spot.key, *spot.centre) for spot in frame.scene.spots)
    return [*taps, *(Press(key) for key, button in buttons_of(frame).items() if button.enabled)]


def played_out(screen):
    while not screen.session.is_over:
        frame = play(screen, *screen.advised_inputs())
    return frame


@both
def test_the_first_tap_comes_after_few_words(lesson_id, language):
    frame = opened(lesson_id).frame()
    title = catalogue.chapter(lesson_id.partition("/")[0]).title
    labels = [button.label for button in buttons_of(frame).values()]
    assert sum(len(words_in(said)) for said in (title, frame.goal, frame.message, *labels)) <= 20


def test_the_first_ore_comes_within_six_taps_of_twenty_five_or_more():
    frames = through_the_opening(opened(GAME))
    assert "Red digs and rolls 5: ore!" in str(frames[5].message)
    assert len(frames) >= 25


@pytest.mark.parametrize(
    ("lesson_id", "rules"), [(GAME, "R4 R11 R2 R5 R7 R6 R16 R12"), (BATTLE, "T3 T9 T5 T6 T10 T11")]
)
def test_the_opening_tells_its_rules_in_the_order_that_they_matter(lesson_id, rules):
    told = [frame.rule for frame in through_the_opening(opened(lesson_id)) if frame.rule]
    assert list(dict.fromkeys(told)) == rules.split()


@both
def test_a_child_who_wanders_off_is_led_back(lesson_id):
    screen = opened(lesson_id)
    while screen.session.scripted:
        before, frame = screen.session.record, screen.frame()
        asked = str(frame.message).rpartition(". Tap")[2][-10:]
        for given in (*every_input(frame), Tap("", 1, 1), Drag("red1", 300, 100), Press("undo")):
            reply = screen.handle(given)
            if screen.session.record is before:
                assert reply.tone in (Tone.HINT, Tone.WRONG)
                assert asked in str(reply.message) or "die first" in str(reply.message)
            else:
                assert screen.session.opening_length
                screen.session.record = before
        play(screen, *screen.advised_inputs())


def test_a_tap_on_the_end_of_the_walk_takes_all_its_steps():
    screen = opened(GAME)
    assert "field:mine" in buttons_of(play(screen, Press("roll"), Tap("d1")))


@both
def test_the_dice_after_the_opening_depend_on_the_visit_and_those_in_it_do_not(lesson_id):
    screens = [opened(lesson_id, seed) for seed in range(6)]
    assert len({tuple(through_the_opening(screen)) for screen in screens[:2]}) == 1
    for screen in screens:
        played_out(screen)
    assert len({screen.session.record.actions for screen in screens}) > 3


@both
def test_a_random_player_always_reaches_an_end(lesson_id):
    for seed in range(4):
        chance, screen = random.Random(seed), opened(lesson_id, seed)
        frame = screen.frame()
        for _tap in range(3000):
            inputs = [each for each in every_input(frame) if each != Press("undo")]
            if (frame := screen.handle(chance.choice(inputs))).solved:
                break
        assert frame.solved


@both
def test_a_reload_goes_on_with_the_game(lesson_id):
    context = Context(lesson_id)
    screen = opened(lesson_id, context=context)
    for _tap in range(8):
        frame = play(screen, *screen.advised_inputs())
    again = opened(lesson_id, context=context).frame()
    assert (again.scene, again.rule, again.blocks) == (frame.scene, frame.rule, frame.blocks)


@both
def test_a_win_gives_three_stars_and_a_loss_one_and_a_rematch(lesson_id):
    ends = {}
    for seed in range(40):
        context = Context(lesson_id, seed=seed)
        screen = opened(lesson_id, context=context)
        frame = played_out(screen)
        ends[screen.session.winner] = frame, screen, Tracker(context.store).stars(lesson_id)
        if {"red", "blue"} <= set(ends):
            break
    assert (ends["red"][0].tone, ends["red"][2]) == (Tone.GOOD, 3)
    lost, screen, stars = ends["blue"]
    assert (lost.tone, stars, str(buttons_of(lost)["again"].label)) == (Tone.PLAIN, 1, "Rematch")
    assert not play(screen, Press("again")).solved
    assert not screen.session.scripted


def test_a_draft_from_elsewhere_is_kept_and_the_game_starts_afresh():
    context = Context(GAME)
    Tracker(context.store).keep_draft(GAME, "robotutor record 9")
    screen = opened(GAME, context=context)
    assert "newer" in str(screen.frame().warning)
    play(screen, Press("roll"))
    assert "robotutor record 9" in Tracker(context.store).child.drafts.values()


@pytest.mark.parametrize(("lesson_id", "rival"), [(GAME, "Rusty"), (BATTLE, "Clank")])
def test_the_rival_is_introduced_once_and_the_opening_s_end_is_told(lesson_id, rival):
    screen = opened(lesson_id)
    said = [str(frame.message) for frame in through_the_opening(screen)]
    assert [f"Now it's {rival}'s turn, as Blue." in each for each in said].count(True) == 1
    assert "From now on, you choose the moves!" in said[-1]
    ending = str(played_out(screen).message)
    assert f" You win! {rival}: " in ending or f" {rival} wins this time. {rival}: " in ending
    assert ending.count("win") == 1


def test_a_full_stop_goes_inside_english_quotes_and_after_russian_ones(language):
    stopped, exclaimed = (str(GUIDE.says(line)) for line in ("Go.", "Go!"))
    wanted = {"en": ("“Go.”", "“Go!”"), "ru": ("«Go».", "«Go!»")}[language]
    assert (stopped.split()[1], exclaimed.split()[1]) == wanted


def test_the_dice_switch_keeps_its_place():
    screen = opened("movement/contest")
    for frame in screen.frame(), play(screen, Press("roll-for-me")):
        assert list(buttons_of(frame))[-3:] == ["undo", "hint", "roll-for-me"]


def test_a_racer_who_taps_only_the_flag_is_told_to_drive_round_the_wall():
    screen = opened("driving/contest")
    flag = screen.frame().scene.spot("flag1")
    play(screen, Press("roll-for-me"))
    said = [str(play(screen, Tap(flag.key, *flag.centre)).message) for _tap in range(3)]
    assert "Drive round the wall" in " ".join(said)


@pytest.mark.parametrize(
    ("lesson_id", "told"),
    [(GAME, ["rolls 5: a hit!"]), (BATTLE, ["Red tank 1 rolls 2", "Blue tank 1 rolls 3"])],
)
def test_the_last_scripted_dice_are_told(lesson_id, told):
    said = str(through_the_opening(opened(lesson_id))[-1].message)
    assert all(words in said for words in (*told, "you choose the moves"))


def test_the_winning_shot_is_told_before_the_result():
    said = str(played_out(opened(BATTLE)).message)
    assert said.index("rolls") < said.index("is knocked out!") < said.index("You win!")


def test_the_mark_that_leads_has_no_badge():
    screen = opened(GAME)
    scene = play(screen, *screen.advised_inputs()).scene
    assert places_marked(scene, MarkStyle.LEAD) == ["b1"]
    assert not [piece.key for piece in scene.pieces if piece.key.endswith(":badge")]


def test_each_position_is_searched_for_a_tip_once(monkeypatch):
    screen = opened(GAME)
    through_the_opening(screen)
    asked = []
    monkeypatch.setattr(screen.session, "waits", asked.append)
    screen.session.tip()
    assert asked == []
