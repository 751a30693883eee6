// Fits Sphinx's search to the book. It starts by itself, just after this has run.

import { one } from "./dom.js";

// Sphinx would keep the words in storage to mark them on the next page, and storage may be blocked.
Object.assign(globalThis, { SPHINX_HIGHLIGHT_ENABLED: false });

Documentation.addTranslations({
  locale: document.documentElement.lang,
  plural_expr: "0",
  messages: JSON.parse(one("#search-words", HTMLScriptElement).text),
});

// A child who searches should meet the lessons first, then the teachers' plans, and the answers last.
Scorer.score = ([page, , , , score]) =>
  score - (page.startsWith("answers-") ? 2000 : page.startsWith("meeting-") ? 1000 : 0);

// Sphinx asks this about each word. A rule's id, typed on either keyboard, leads to that rule.
Search.performObjectSearch = (word) => {
  const id = word.replace("р", "r").replace("т", "t").toUpperCase();
  const { alltitles, docnames, filenames } = Search._index;
  return Object.entries(alltitles)
    .filter(([title]) => /^[A-Z]\d+$/.test(id) && title.startsWith(`${id}. `))
    .flatMap(([title, places]) =>
      places
        .filter(([page]) => docnames[page] === "rules")
        .map(([page]) => ["rules", title, `#${id.toLowerCase()}`, null, 1000, filenames[page]]),
    );
};

// A result quotes the page's words, without the lessons' buttons, labels and answers.
const QUOTED = "article :is(p, pre):not(.spread *, .rt-cell *, .way *), article .rt-goal";

Search.htmlToText = (html, anchor) => {
  const page = parsed(html);
  const parts = (page.getElementById(anchor.slice(1)) ?? page).querySelectorAll(QUOTED);
  return Array.from(parts, (part) => part.textContent).join(" ");
};

// Sphinx links to a heading or to a whole page. In a chapter, the link must open the right step.
const summarise = Search.makeSearchSummary;
Search.makeSearchSummary = (html, stems, anchor) => {
  const step = anchor ? undefined : stepWithMost(parsed(html), [...stems]);
  const summary =
    summarise(html, stems, step ? `#${step.id}` : anchor) ?? document.createElement("span");
  queueMicrotask(() => {
    const link = summary.parentElement?.querySelector("a");
    if (link && step) link.setAttribute("href", `${link.getAttribute("href")}#${step.id}`);
  });
  return summary;
};

/** The first of the steps that have most of these words. @param {Document} page @param {string[]} stems */
function stepWithMost(page, stems) {
  const plain = (/** @type {string} */ text) => text.toLowerCase().replaceAll("ё", "е");
  const scored = Array.from(page.querySelectorAll(".step"), (step) => {
    const parts = step.querySelectorAll(".words, .rt-goal, .rt-message, .rt-editor, .rt-blocks");
    const text = plain(Array.from(parts, (part) => part.textContent).join(" "));
    return { step, found: stems.filter((stem) => text.includes(plain(stem))).length };
  });
  return scored.filter(({ found }) => found).sort((first, second) => second.found - first.found)[0]
    ?.step;
}

/** @param {string} html */
function parsed(html) {
  return new DOMParser().parseFromString(html, "text/html");
}
