// Who has handed in which bots, and the way to the tournament. The bots' code never comes here.

import { part } from "../lesson/dom.js";
import { games, openOnProjector } from "./book.js";
import { made, onClick, one, showWho, write } from "./elements.js";
import { byNickname } from "./grid.js";
import { ask } from "./room.js";
import { setItems } from "./steady.js";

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
      write(cell, game in child.bots ? `✓ ${child.bots[game]}` : "—");
    });
  }

  /** @param {Map<string, import("./room.js").Child>} children */
  arrange(children) {
    for (const id of this.#rows.keys()) if (!children.has(id)) this.#rows.delete(id);
    const rows = byNickname(children).flatMap(({ id }) => this.#rows.get(id) ?? []);
    setItems(part(one("#bots"), "tbody"), rows);
  }
}
