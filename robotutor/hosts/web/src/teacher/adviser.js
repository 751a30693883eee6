// Keeps a Python told of the class, and learns from it who is stuck and what is misread.
// It is given no drafts, so no child's work can hold it up.

import { words } from "./book.js";
import { notify } from "./elements.js";
import { Python } from "./python.js";

/** @typedef {import("./room.js").Child} Child */

const MS_BETWEEN_UPDATES = 200;
const MS_AFTER_FAULT = 15_000;

export class Adviser {
  /** @type {Set<string>} */
  #changed = new Set();
  #isTelling = false;
  #python;
  #children;
  #onStuck;
  #onUpdate;

  /**
   * @param {Map<string, Child>} children @param {(child: Child) => void} onStuck
   * @param {(misreadings?: import("./findings.js").Misreading[]) => void} onUpdate
   */
  constructor(children, onStuck, onUpdate) {
    this.#children = children;
    this.#onStuck = onStuck;
    this.#onUpdate = onUpdate;
    this.#python = new Python(() => [["take", [...children.values()].map(withoutDrafts)]]);
  }

  /** @param {unknown[]} call */
  ask(call) {
    return this.#python.ask(call);
  }

  /** Note that a child has changed or gone. @param {string} id */
  async note(id) {
    this.#changed.add(id);
    if (this.#isTelling) return;
    this.#isTelling = true;
    for (let pause = 0; this.#changed.size; ) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      pause = (await this.#tell()) ? MS_BETWEEN_UPDATES : MS_AFTER_FAULT;
    }
    this.#isTelling = false;
  }

  async #tell() {
    const ids = [...this.#changed];
    this.#changed.clear();
    const changed = ids.flatMap((id) => this.#children.get(id) ?? []).map(withoutDrafts);
    const gone = ids.filter((id) => !this.#children.has(id));
    try {
      const { stuck, misreadings } = await this.ask(["update", changed, gone]);
      for (const { id, at, helped } of changed) {
        const child = this.#children.get(id);
        const isStale = child?.at !== at || child.helped !== helped;
        if (isStale || stuck[id] === child.stuck) continue;
        child.stuck = stuck[id];
        this.#onStuck(child);
      }
      this.#onUpdate(misreadings);
      return true;
    } catch (fault) {
      console.warn("Python could not follow the class:", fault);
      notify(words.noPython);
      for (const id of ids) this.#changed.add(id);
      return false;
    }
  }
}

/** @param {Child} child */
function withoutDrafts(child) {
  return { ...child, work: { ...child.work, drafts: {} } };
}
