// Fits Sphinx's search to the book. It starts by itself, just after this has run.

import { one } from "./dom.js";

// Sphinx would keep the words in storage to mark them on the next page, and storage may be blocked.
Object.assign(globalThis, { SPHINX_HIGHLIGHT_ENABLED: false });

Documentation.addTranslations({
  locale: document.documentElement.lang,
  plural_expr: "0",
  messages: JSON.parse(one("#search-words", HTMLScriptElement).text),
});

// A result quotes the page's words, without the lessons' buttons, labels and answers.
Search.htmlToText = (html, anchor) => {
  const page = new DOMParser().parseFromString(html, "text/html");
  const quoted = page.getElementById(anchor.slice(1)) ?? page;
  const parts = quoted.querySelectorAll(
    "article :is(p, pre):not(.spread *, .rt-cell *), article .rt-goal",
  );
  return Array.from(parts, (part) => part.textContent).join(" ");
};
