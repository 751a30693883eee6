// Keys for a plan's exit questions, while one fills the screen. Its links work without this.

/** A presenter's clicker sends the page keys. @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

export function startExitQuestions() {
  addEventListener("keydown", turn);
}

/** @param {KeyboardEvent} event */
function turn(event) {
  const shown = document.querySelector("#exit > :target");
  if (!shown || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.key === "Escape") location.hash = "exit";
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  const next = STEPS[event.key] > 0 ? shown.nextElementSibling : shown.previousElementSibling;
  if (next) location.hash = next.id;
}
