// What robotutor/hosts/html/head.py wrote into the page. Old syntax: start.js bundles this file.

/** @typedef {{letters: string[], signs: Record<string, string>}} Pronunciation */
/** @type {{language: string, words: Record<string, string>, pronunciation: Pronunciation, chapters: [string, unknown[]][]}} */
export var settings = JSON.parse(
  /** @type {HTMLElement} */ (document.getElementById("rt-settings")).innerHTML,
);
