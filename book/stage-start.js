// Keeps the step that the address names on stage. It is written into the head of a chapter, so
// that it runs before the first paint. static/stage.js does all that can wait.
{
  const TAP = { key: "robotutor.turned", milliseconds: 1000, pixels: 30 };
  const page = document.documentElement.dataset;
  const stepOf = new Map(Object.entries(JSON.parse(document.currentScript?.dataset.steps ?? "")));

  const follow = () => {
    const asked = new URLSearchParams(location.search);
    // URLSearchParams decodes without throwing, whatever the address holds.
    const anchor = new URLSearchParams(`id=${location.hash.slice(1)}`).get("id");
    if (asked.has("whole") || asked.has("projector")) delete page.stage;
    else page.stage = anchor ? (stepOf.get(anchor) ?? page.stage ?? "1") : "1";
  };
  if (location.protocol !== "file:") {
    follow();
    addEventListener("hashchange", follow);
  }

  /** The tap that last turned a page, even into this chapter. @type {number[]?} */
  let turned = null;
  try {
    turned = JSON.parse(sessionStorage.getItem(TAP.key) ?? "null");
  } catch {
    // With no storage, only this chapter's taps are known.
  }
  const isNear = (/** @type {MouseEvent} */ { clientX, clientY }) =>
    turned && Math.hypot(clientX - turned[0], clientY - turned[1]) <= TAP.pixels;

  // The second half of a double tap is dropped, whatever the new step has put under the finger.
  const guard = (/** @type {MouseEvent} */ click) => {
    if (!click.detail) return; // from the keyboard
    const time = performance.timeOrigin + click.timeStamp;
    if (turned && isNear(click) && Math.abs(time - turned[2]) < TAP.milliseconds) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else if (click.target instanceof Element && click.target.closest(".way a, .strip a")) {
      turned = [click.clientX, click.clientY, time];
      try {
        sessionStorage.setItem(TAP.key, JSON.stringify(turned));
      } catch {
        // As above.
      }
    }
  };
  addEventListener("click", guard, true);
  // A pointer that has been elsewhere in between was aimed anew.
  addEventListener("pointermove", (move) => {
    if (!isNear(move)) turned = null;
  });
}
