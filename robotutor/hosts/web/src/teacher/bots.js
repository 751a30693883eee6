// Who has handed in which bots, and the way to the tournament. The bots' code never comes here.

import { part } from "../lesson/dom.js";
import { settings } from "../settings.js";
import { games, openOnProjector } from "./book.js";
import { made, onClick, one, showWho, write } from "./elements.js";
import { byNickname } from "./grid.js";
import { ask } from "./room.js";
import { setItems } from "./steady.js";

const DAYS = new Intl.DateTimeFormat(settings.language, {
  day: "numeric",
  month: "short",
  timeZone: "UTC", // which is how a day with no time is read
});

/** Only today's bots get a tick, so the teacher sees whom to wait for. @param {import("./room.js").Bot} bot */
function described({ name, day, isTodays }) {
  return `${isTodays ? "✓" : `(${DAYS.format(new Date(day))})`} ${name}`;
}

export class Bots {
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();

  constructor() {
    onClick("[data-tournament]", async () => {
      const { ticket } = await ask("POST", "tickets");
      openOnProjector(`tournament.html?ticket=${encodeURIComponent(ticket)}#tournament/run`);
    });
  }

  /** @param {import("./room.js").Child} child */
  show(child) {
    const row = this.#rows.get(child.id) ?? made("bots");
    this.#rows.set(child.id, row);
    showWho(row, child);
    games.forEach((game, index) => {
      const cell = row.children[index + 1] ?? row.appendChild(document.createElement("td"));
      write(cell, game in child.bots ? described(child.bots[game]) : "—");
    });
  }

  /** @param {Map<string, import("./room.js").Child>} children */
  arrange(children) {
    for (const id of this.#rows.keys()) if (!children.has(id)) this.#rows.delete(id);
    const rows = byNickname(children).flatMap(({ id }) => this.#rows.get(id) ?? []);
    setItems(part(one("#bots"), "tbody"), rows);
  }
}
