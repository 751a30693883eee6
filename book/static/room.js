// Joins a page to the room. book.js loads it only on a device where a child has joined.

import { storedProgress } from "./player.js";
import { forgetMisses, watchActivity } from "./room-activity.js";
import { RoomBar } from "./room-bar.js";
import { Link } from "./room-link.js";
import { members, takeNotes } from "./room-members.js";

const MILLISECONDS_TO_TRY_AGAIN = 10_000;

/** By the member's id. @type {Map<string, Link>} */
const links = new Map();
/** @type {RoomBar | undefined} */
let bar;
let playing = "";

/** The child who is playing, if they are in the club that meets here, or were until now. */
function player() {
  const current = storedProgress()?.current;
  return members().find((each) => each.nickname === current && !each.isElsewhere && !each.isErased);
}

function show() {
  const member = player();
  if (member && member.id !== playing) forgetMisses();
  if (member ? member.id !== playing : members().some(({ id }) => id === playing)) bar?.clear();
  playing = member?.id ?? "";
  bar?.show(member, links.get(playing));
}

/** @param {boolean} [isUrgent] */
function wake(isUrgent) {
  takeNotes();
  for (const { id, bots } of members()) {
    const link = links.get(id) ?? new Link(id, (news) => id === playing && bar?.tell(news), show);
    links.set(id, link);
    link.wake(isUrgent || Object.keys(bots ?? {}).length > 0);
  }
  show();
}

/** The bar's markup is the room's own file, so that no other reader downloads it. */
async function addBar() {
  const page = await fetch(`../room/bar.${document.documentElement.lang}.html`)
    .then((response) => response.text())
    .catch(() => "");
  const parts = new DOMParser().parseFromString(page, "text/html").getElementById("room-bar");
  if (parts instanceof HTMLTemplateElement) bar = new RoomBar(parts, () => wake(true));
  else setTimeout(addBar, MILLISECONDS_TO_TRY_AGAIN);
  show();
}

watchActivity(() => wake());
// Python's writes come several together, and a note belongs with the progress beside it.
for (const kind of ["rt-saved", "rt-player", "rt-awake"]) {
  document.addEventListener(kind, () => queueMicrotask(wake));
}
// Our own key is left out, or two tabs would keep waking each other.
addEventListener("storage", ({ key }) => (key?.startsWith("robotutor:progress") ? wake() : show()));
for (const kind of ["online", "pageshow"]) addEventListener(kind, () => wake(true));
document.addEventListener("visibilitychange", () => wake(true));
wake();
addBar();
