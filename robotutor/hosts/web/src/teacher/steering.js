// How the teacher steers the room: offers, the projector, today's plan, waiting devices, the key.

import { parts } from "../lesson/dom.js";
import { filled, linkToBook, openOnProjector, placeName, slugOf, words } from "./book.js";
import { confirmFirst } from "./dialogs.js";
import { notify, onClick, one, write } from "./elements.js";
import { keepKey } from "./key.js";
import { ask } from "./room.js";

const meetings = /** @type {HTMLSelectElement} */ (one("#meeting"));
let roomsMeeting = 0;

export function startSteering() {
  for (const link of parts(document.body, "[data-book]")) linkToBook(link, link.dataset.book ?? "");
  onClick("[data-offer]", ({ dataset }) => ask("PUT", "offer", { lesson: dataset.offer || null }));
  onClick("[data-project]", ({ dataset: { project = "" } }) =>
    openOnProjector(`${slugOf(project)}.html?projector=1#${project}`),
  );
  onClick("[data-accept]", (button) => {
    const code = button.closest("li")?.dataset.claim;
    return ask("POST", "claims", { code, accept: button.dataset.accept === "yes" });
  });
  onClick("#new-key", (button) =>
    confirmFirst(button, button.dataset.warning ?? "", async () => {
      keepKey((await ask("POST", "key")).key);
      notify(words.newKey);
    }),
  );
  onClick("#forget", (button) =>
    confirmFirst(button, button.dataset.warning ?? "", () => ask("DELETE", "class")),
  );
  meetings.addEventListener("change", () => {
    showPlan();
    const meeting = Number(meetings.value);
    ask("PATCH", "class", { meeting }).catch((error) => notify(error.message));
  });
}

/** @param {import("./room.js").News} news */
export function showSteering({ offer, meeting }) {
  one("#offer").toggleAttribute("hidden", !offer);
  if (offer) write(one("#offered"), filled(words.offered, { place: placeName(offer.lesson) }));
  if (meeting === roomsMeeting) return;
  roomsMeeting = meeting;
  meetings.selectedIndex = Math.min(meeting, meetings.length) - 1;
  showPlan();
}

function showPlan() {
  for (const plan of parts(document.body, "[data-meeting]")) {
    plan.hidden = plan.dataset.meeting !== meetings.value;
  }
}
