// Texts that are kept only for coming Back to this page. They are in its entry of the tab's
// history, which no other page can read. See VISIT in tutor/store.py.

export const VISIT = "visit-";
const CARRIED = "robotutor.carried";

/** @type {Map<string, string>} */
export const visitTexts = new Map(carriedHere() ?? history.state?.visit ?? []);
remember();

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

/** What this page handed over in its other language. It is read once. @returns {[string, string][]?} */
function carriedHere() {
  try {
    const carried = JSON.parse(sessionStorage.getItem(CARRIED) ?? "null");
    sessionStorage.removeItem(CARRIED);
    return carried?.to === location.pathname ? carried.texts : null;
  } catch {
    return null; // blocked
  }
}

// The same page in another language is the same visit.
addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey, altKey }) => {
  const link = target instanceof Element && target.closest("a[data-language]");
  const staysHere = ctrlKey || metaKey || shiftKey || altKey;
  if (!(link instanceof HTMLAnchorElement) || staysHere || !visitTexts.size) return;
  try {
    sessionStorage.setItem(CARRIED, JSON.stringify({ to: link.pathname, texts: [...visitTexts] }));
  } catch {
    // Too big or blocked, so the other page starts empty.
  }
});

// A link to a place on the page makes an entry of its own.
addEventListener("hashchange", remember);
