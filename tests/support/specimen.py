"""A chapter that uses all that a frame can ask of a host, and tells back what it is given.

The browser tests send this file's text to the page, so it imports only the package.
"""

from dataclasses import replace

from robotutor.apps import catalogue
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.picture.scene import Beat, Effect, Group, Scene, Shape, Spot
from robotutor.picture.sound import Sound
from robotutor.rule import Rule
from robotutor.tutor.frame import (
    Button,
    Buttons,
    Figure,
    FileField,
    Frame,
    Link,
    Links,
    Note,
    Table,
    TextField,
    Tone,
)
from robotutor.tutor.inputs import Drag, Enter, File, Press, Tap, Tick, Upload
from robotutor.tutor.lesson import Activity, Chapter

HOSTILE = '"><img src=x onerror=alert(1)>'
SQUARE = (Shape("M2 2H98V98H2Z", fill="#f3d39b"),)
CELLS = {
    f"{letter}{y + 1}": (x * 100, y * 100) for y in range(3) for x, letter in enumerate("abcd")
}
BUTTONS = ("walk", "think", "wrong", "win", "save", "download", "hang", "raise", "others", "dig")


def scene(at, effect=None):
    ball = (Shape("M-30 -30H30V30H-30Z", fill="#ee5345"),)
    return Scene(
        400,
        300,
        "Board",
        ground=tuple(Group(SQUARE, x, y, sprite="specimen") for x, y in CELLS.values()),
        pieces=(Group(ball, CELLS[at][0] + 50, CELLS[at][1] + 50, key="ball", effect=effect),),
        spots=tuple(
            Spot(name, f"Cell {name}", x, y, is_cell=True, drags="ball" * (name == at))
            for name, (x, y) in CELLS.items()
        ),
    )


class Board:
    def __init__(self, context):
        self.store, self.at, self.ticks, self.heard = context.store, "a1", 0, []
        self.show_ahead = context.show_ahead or (lambda beat: None)

    def frame(self):
        buttons = Buttons(tuple(Button(key, key) for key in BUTTONS))
        return Frame("Tap the board.", scene(self.at), " ".join(self.heard), blocks=(buttons,))

    def handle(self, given):
        match given:
            case Tap(spot):
                self.heard.append(spot)
            case Drag(spot, x, y, True):
                self.at = scene(self.at).spot_at(x, y).key
                self.heard.append(f"{spot}>{self.at}")
            case Press("think") | Tick():
                self.ticks += 1
                busy = self.ticks % 5 != 0
                return replace(self.frame(), busy=busy, message=f"{self.ticks} ticks")
            case Press("walk"):
                self.at = "d1"
                beats = Beat(scene("b1"), 200), Beat(scene("c1", Effect.SHAKE), 60_000)
                self.show_ahead(beats[0])
                return replace(self.frame(), beats=beats)
            case Press("dig"):
                times = {Sound.DIE: 0, Sound.STEP: 60_000, Sound.ORE: 0}
                beats = tuple(Beat(scene(self.at), time, sound) for sound, time in times.items())
                self.show_ahead(beats[0])
                return replace(self.frame(), beats=beats, celebrates=True)
            case Press("wrong"):
                said = "You have just come from there. " * 4
                return replace(self.frame(), message=said, tone=Tone.WRONG, rule=Rule.ROCKS)
            case Press("win"):
                return Frame("Tap the board.", None, "Yes!", Tone.GOOD, solved=True, stars=2)
            case Press("save"):
                self.store.write("specimen", (self.store.read("specimen") or "") + "x")
                self.heard = [self.store.read("specimen")]
            case Press("download"):
                return replace(self.frame(), download=File("игра.txt", b"\x00\xffdata"))
            case Press("hang"):
                self.show_ahead(Beat(scene("b2"), 200))
                while True:
                    pass
            case Press("raise"):
                raise RuntimeError("a fault in a lesson")
            case Press("others"):
                return replace(self.frame(), reopen_others=True)
        return self.frame()


class Forms:
    def __init__(self, context):
        self.said = f"{context.seed} {context.shared}" if context.shared else ""

    def frame(self):
        answers = Button("on", HOSTILE, pressed=True), Button("off", "Off", enabled=False)
        tools = Button("go", "Go", icons.ROLL, primary=True), Button("x", "Undo", icons.UNDO, True)
        blocks = (
            Note("Heading", heading=True),
            Note(HOSTILE),
            Note("print(1)", code=True),
            Figure(icons.die(5)),
            Buttons(answers, "Answers", stacked=True),
            Buttons(tools),
            Table(("Name", "Wins"), ((HOSTILE, "3"),), "Results"),
            TextField("name", "Name", "Send", HOSTILE),
            TextField("board", "Board", "Send", "\n. .\n</textarea>", lines=3),
            FileField("files", "Open files", many=True, most_bytes=10),
            Links((Link("movement", "Movement", icons.FLAG, "3 stars"),), "Chapters"),
            Links((Link("specimen/forms", "Share", shared="a&b #я", seed=0),)),
        )
        return Frame("Fill it in.", message=self.said, blocks=blocks, warning="Careful.")

    def handle(self, given):
        match given:
            case Enter(field, text):
                self.said = f"{field}={text}"
            case Upload(_field, files):
                self.said = " ".join(f"{file.name}:{len(file.content)}" for file in files)
            case Press(button):
                self.said = button
        return self.frame()


def add():
    lessons = Activity("board", Board), Activity("forms", Forms)
    catalogue.add_chapter("specimen", Chapter(_("RoboQuest"), lessons))
