// The first script of a page. It is a classic script in old syntax, so that it runs where the
// rest cannot, and says why the lessons do not move.

import { showNotice } from "./notice.js";

var folder = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/[^/]*$/, "");

/** @param {string} reason @param {() => void} [retry] */
function giveUp(reason, retry) {
  function show() {
    Array.prototype.forEach.call(document.querySelectorAll("[data-lesson]"), function (root) {
      showNotice(root, reason, retry);
    });
  }
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", show);
  else show();
}

function cannotLoad() {
  giveUp("cannotLoad", function () {
    location.reload();
  });
}

// While the page is still being laid out, Python can come down and unpack on another core.
function startWorker() {
  var name = "lessons.worker.js";
  /** @type {Record<string, Worker>} */
  var early = {};
  early[name] = new Worker(folder + name, { type: "module", name: "early" });
  early[name].onerror = function () {
    delete early[name];
  };
  window.robotutorEarlyWorkers = early;
  // Once it has been taken, python/worker.js ends it.
  addEventListener("pagehide", function () {
    if (early[name]) early[name].terminate();
    delete early[name];
  });
}

function wake() {
  var script = document.createElement("script");
  if (!document.getElementById("rt-opening-first")) startWorker(); // page.js says why
  window.robotutorEarlyClicks = [];
  document.addEventListener("click", function (click) {
    if (window.robotutorEarlyClicks) window.robotutorEarlyClicks.push(click);
  });
  document.documentElement.setAttribute("data-live", "");
  script.type = "module";
  script.src = folder + "page.js";
  script.onerror = cannotLoad;
  script.onload = function () {
    // A script that is cut short loads, but never runs.
    if (!window.robotutorRuns) cannotLoad();
  };
  document.head.appendChild(script);
}

if (location.protocol === "file:") giveUp("openedAsFile");
else if (!window.WebAssembly || !window.Worker || !window.DecompressionStream) giveUp("oldBrowser");
else wake();
