// Texts that are kept only for coming Back to this page. They are in its entry of the tab's
// history, which no other page can read. See VISIT in tutor/store.py.

export const VISIT = "visit-";

/** @type {Map<string, string>} */
export const visitTexts = new Map(history.state?.visit ?? []);

/** @param {string} key @param {string} text */
export function keepForVisit(key, text) {
  visitTexts.set(key, text);
  remember();
}

function remember() {
  try {
    if (visitTexts.size) history.replaceState({ visit: [...visitTexts] }, "");
  } catch {
    // Too big for this browser, so it lasts only as long as the page.
  }
}

// A link to a place on the page makes an entry of its own.
addEventListener("hashchange", remember);
