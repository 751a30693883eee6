// Where children join: the address and its QR code, and what to do if no device gets through.

import { parts } from "../lesson/dom.js";
import { settings } from "../settings.js";
import { openOnProjector, words } from "./book.js";
import { onClick, one, write } from "./elements.js";
import { ask } from "./room.js";
import { whenSteady } from "./steady.js";

const MS_UNTIL_ADVICE = 60_000;
// The laptop may move to a hotspot, whichever panel shows: the foot and the plan give the address too.
const MS_BETWEEN_LOOKS = 10_000;

export class Joining {
  #chooser = /** @type {HTMLSelectElement} */ (one("#addresses"));
  /** @type {{link: string, qr: string}[]?} */
  #addresses = null;
  #lookedAt = -Infinity;
  #isOpen = true;

  constructor() {
    this.#chooser.addEventListener("change", () => this.#showAddress());
    onClick("#joining", () => ask("PATCH", "class", { joining: !this.#isOpen }));
    onClick("[data-invite]", () => {
      const address = new URLSearchParams(this.#address());
      openOnProjector(`/room/projector?lang=${settings.language}#${address}`);
    });
  }

  /** @param {import("./room.js").News} news @param {boolean} isAnyoneHere */
  show({ joining, reached }, isAnyoneHere) {
    const now = performance.now();
    this.#isOpen = joining;
    write(one("#joining"), joining ? words.closeJoining : words.openJoining);
    for (const id of ["#closed", "#short-closed"]) one(id).toggleAttribute("hidden", joining);
    const isOverdue = now > MS_UNTIL_ADVICE || this.#addresses?.length === 0;
    one("#unreached").toggleAttribute("hidden", reached || isAnyoneHere || !isOverdue);
    if (now - this.#lookedAt < MS_BETWEEN_LOOKS) return;
    this.#lookedAt = now;
    this.#look().catch(() => {}); // the class's own request says what is wrong
  }

  async #look() {
    /** @type {{link: string, qr: string}[]} */
    const found = await ask("GET", "addresses");
    if (JSON.stringify(found) === JSON.stringify(this.#addresses)) return;
    whenSteady(this.#chooser, () => {
      const chosen = this.#chooser.value;
      this.#addresses = found;
      this.#chooser.replaceChildren(
        ...found.map(({ link }) => new Option(new URL(link).host, link, false, link === chosen)),
      );
      this.#chooser.hidden = found.length < 2;
      this.#showAddress();
    });
  }

  #address() {
    return this.#addresses?.find(({ link }) => link === this.#chooser.value);
  }

  #showAddress() {
    const address = this.#address();
    for (const each of parts(document.body, "#qr, [data-invite]")) each.hidden = !address;
    one("#no-network").hidden = Boolean(address);
    if (address) one("#qr").setAttribute("src", address.qr);
    for (const id of ["#link", "#short-link"]) write(one(id), address?.link ?? "");
  }
}
