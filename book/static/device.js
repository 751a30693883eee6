// The checks of the "will this device work?" page. club/site/device.py writes their words.

import { all, firstLessonSettled, whenThereIs } from "./dom.js";

/** @type {Record<string, () => boolean | Promise<boolean>>} */
const CHECKS = {
  wasm: () => WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])),
  lesson: async () => (await firstLessonSettled()).hasAttribute("data-ready"),
  storage() {
    localStorage.setItem("robotutor.probe", "1");
    localStorage.removeItem("robotutor.probe");
    return true;
  },
  async offline() {
    if (!navigator.serviceWorker) return false;
    const body = await whenThereIs('body[data-offline]:not([data-offline="storing"])');
    return body.getAttribute("data-offline") !== "failed";
  },
};

/** @param {string} verdict */
function announce(verdict) {
  for (const text of all("[data-verdict]")) text.hidden = text.dataset.verdict !== verdict;
}

announce("checking");
for (const [name, check] of Object.entries(CHECKS)) {
  Promise.resolve()
    .then(check)
    .catch(() => false)
    .then((passed) => {
      for (const line of all(`[data-check="${name}"]`)) {
        line.hidden = line.dataset.passed !== String(passed);
      }
      if (name === "lesson") announce(passed ? "yes" : "no");
    });
}
