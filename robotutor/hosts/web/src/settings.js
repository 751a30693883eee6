// What robotutor/hosts/html/head.py wrote into the page. Old syntax: start.js bundles this file.

/** @type {{language: string, words: Record<string, string>, chapters: [string, unknown[]][]}} */
export var settings = JSON.parse(
  /** @type {HTMLElement} */ (document.getElementById("rt-settings")).innerHTML,
);
