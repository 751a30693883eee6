"""A finger on a touch screen, which can make a double tap."""

import time

GAP = 0.18  # seconds between a double tap's halves
# Scrolls a control to a height on the screen, and tells where its middle then is.
BRING_TO = """(control, height) => {
    const middle = () => (box => [box.x + box.width / 2, box.y + box.height / 2])(
        control.getBoundingClientRect());
    scrollBy({top: middle()[1] - height, behavior: "instant"});
    return middle();
}"""


class Finger:
    """Its events carry their own times, so a slow machine changes nothing."""

    def __init__(self, page):
        self.page, self.now = page, time.time()
        self.screen = page.context.new_cdp_session(page)

    def touch(self, kind, *points):
        touched = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": touched, "timestamp": self.now}
        self.screen.send("Input.dispatchTouchEvent", event)

    def first_tap(self, point):
        """Tap a second after any other tap, a Player's too, which goes by the real clock."""
        self.now = max(self.now, time.time())
        self.tap(point, after=1)

    def tap(self, point, after):
        self.now += after
        self.page.evaluate("""() => {
            window.clicked = new Promise(heard => addEventListener("click", heard, true));
        }""")
        self.touch("touchStart", point)
        self.touch("touchEnd")
        self.page.evaluate("clicked.then(() => {})")

    def double_tap(self, player, first, second=None):
        """Tap ``first``, and then the same place, to which ``second`` is moved.

        Where a new control really lands depends on the screen and the language.
        """
        x, y = first.evaluate(BRING_TO, 400)
        self.first_tap((x, y))
        player.wait()
        if second:
            self.move_under((x, y), second)
        self.tap((x, y), after=GAP)
        player.wait()
        if second:
            second.evaluate("control => control.removeAttribute('style')")
        return x, y

    def move_under(self, point, control):
        control.evaluate(
            """(control, [x, y]) => Object.assign(control.style, {
                position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 1,
            })""",
            list(point),
        )
