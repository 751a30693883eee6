// Who needs the teacher: devices that wait, children who ask, and children who are stuck.

import { part } from "../lesson/dom.js";
import { placeName, words } from "./book.js";
import { made, one, showWho, write } from "./elements.js";
import { setItems, shield, whenSteady } from "./steady.js";

const MOST_LARGE_TILES = 4;

export class Needs {
  /** By the child's id, longest waiting first. @type {Map<string, HTMLElement>} */
  #tiles = new Map();
  /** By code. @type {Map<string, HTMLElement>} */
  #claims = new Map();
  #title = document.title;
  #desks;

  /** @param {import("./desks.js").Desks} desks */
  constructor(desks) {
    this.#desks = desks;
  }

  /** @param {import("./room.js").Child} child */
  show(child) {
    if (!child.help && !child.stuck) return this.drop(child.id);
    const tile = this.#tiles.get(child.id) ?? made("tile");
    const state = child.help ? "help" : "stuck";
    showWho(tile, child);
    write(part(tile, ".room-why"), `${child.help ? words.asks : ""} ${child.stuck ?? ""}`.trim());
    write(part(tile, ".room-place"), child.here ? placeName(child.at) : words.away);
    this.#desks.show(part(tile, ".room-desk"), child);
    if (tile.dataset.state === state) return;
    Object.assign(tile.dataset, { state, tile: child.id });
    part(tile, "[data-helped]").dataset.helped = child.id;
    this.#tiles.set(child.id, tile);
    this.#arrange();
  }

  /** @param {string} id */
  drop(id) {
    const tile = this.#tiles.get(id);
    if (!tile) return;
    this.#desks.drop(part(tile, ".room-desk"));
    this.#tiles.delete(id);
    this.#arrange();
  }

  /** @param {import("./room.js").Claim[]} claims @param {Map<string, import("./room.js").Child>} children */
  showClaims(claims, children) {
    const before = this.#claims;
    this.#claims = new Map();
    for (const claim of claims) {
      const tile = before.get(claim.code) ?? claimTile(claim);
      // A second Ann has the right code too, and would be given the first one's work.
      const kind = children.get(claim.id)?.here ? "inUse" : claim.id ? "known" : "removed";
      if (tile.dataset.kind !== kind) tile.dataset.kind = kind;
      write(part(tile, "p"), words[kind]);
      this.#claims.set(claim.code, tile);
    }
    if ([...this.#claims.keys()].join() !== [...before.keys()].join()) this.#arrange();
  }

  #arrange() {
    const asks = (/** @type {HTMLElement} */ tile) => Number(tile.dataset.state === "help");
    const children = [...this.#tiles.values()].sort((a, b) => asks(b) - asks(a));
    const all = [...this.#claims.values(), ...children];
    setItems(one("#needs"), all);
    const region = one(".room-needs");
    const isCrowded = all.length > MOST_LARGE_TILES;
    whenSteady(region, () => {
      if (region.hasAttribute("data-crowded") !== isCrowded) shield(region);
      region.toggleAttribute("data-crowded", isCrowded);
    });
    write(one("#waiting"), all.length ? String(all.length) : "");
    document.title = all.length ? `(${all.length}) ${this.#title}` : this.#title;
  }
}

/** @param {import("./room.js").Claim} claim */
function claimTile({ code, nickname }) {
  const tile = made("claim");
  tile.dataset.claim = code;
  write(part(tile, "bdi"), nickname);
  write(part(tile, ".room-code"), code);
  return tile;
}
