// The teacher's view: it follows the room, and hands each change to the parts that show it.

import { Adviser } from "./adviser.js";
import { filled, slugOf, words } from "./book.js";
import { Bots } from "./bots.js";
import { Desks } from "./desks.js";
import { ChildDialog, startDialogs } from "./dialogs.js";
import { dropSecondClicks, onClick, one, write } from "./elements.js";
import { Report, showMisreadings } from "./findings.js";
import { Grid } from "./grid.js";
import { Joining } from "./joining.js";
import { leaveServiceWorkers, takeKey } from "./key.js";
import { Needs } from "./needs.js";
import { ask, follow, NoKey } from "./room.js";
import { showSteering, startSteering } from "./steering.js";
import { startTabs, turnToClass } from "./tabs.js";

/** @typedef {import("./room.js").Child} Child */

const SECONDS_BETWEEN_VERDICTS = 15; // on a child who does nothing

takeKey();
addEventListener("hashchange", takeKey);
if (matchMedia("(prefers-color-scheme: dark)").matches) {
  document.documentElement.dataset.theme = "dark";
}

/** @type {Map<string, Child>} */
const children = new Map();
const desks = new Desks();
const grid = new Grid(children);
const needs = new Needs(desks);
const bots = new Bots();
const joining = new Joining();
const childDialog = new ChildDialog(children, desks);
const adviser = new Adviser(children, showChild, (misreadings) => {
  report.isStale = true;
  if (misreadings) showMisreadings(misreadings);
});
const report = new Report(adviser);

/** @param {Child} child */
function showChild(child) {
  for (const view of [grid, needs, bots, childDialog]) view.show(child);
}

/** Only a child who has changed is drawn again. @param {import("./room.js").Told[]} all */
function takeChildren(all) {
  let isNewOrder = false;
  let hasMoved = false;
  for (const told of all) {
    const known = children.get(told.id);
    const isNews = !known || "work" in told || differs(known, told);
    if (isNews || period(known) !== period(told)) adviser.note(told.id);
    isNewOrder ||= known?.nickname !== told.nickname;
    if (known?.at !== told.at || known.here !== told.here) {
      hasMoved ||= known?.here !== told.here || slugOf(known.at) !== slugOf(told.at);
      if (known) Object.assign(known, { stuck: "", helped: undefined });
    }
    if (known?.helped && told.misses < known.helped.misses) {
      known.helped = { ...known.helped, misses: 0 };
    }
    const child = known ? Object.assign(known, told) : told;
    children.set(child.id, child);
    if (isNews) showChild(child);
  }
  if (children.size > all.length) {
    const kept = new Set(all.map(({ id }) => id));
    for (const id of children.keys()) if (!kept.has(id)) dropChild(id);
    isNewOrder = true;
  }
  if (isNewOrder) {
    grid.arrange();
    bots.arrange(children);
  }
  if (isNewOrder || hasMoved) grid.followMost();
}

/** @param {Child} known @param {Child} told */
function differs(known, told) {
  return known.here !== told.here || known.help !== told.help;
}

/** @param {Child} child */
function period({ secondsThere }) {
  return Math.floor(secondsThere / SECONDS_BETWEEN_VERDICTS);
}

/** @param {string} id */
function dropChild(id) {
  children.delete(id);
  needs.drop(id);
  childDialog.drop(id);
  adviser.note(id);
}

/** @param {import("./room.js").News} news */
function showNews(news) {
  takeChildren(news.children);
  const here = news.children.filter((child) => child.here).length;
  write(one("#count"), filled(words.count, { here, all: children.size }));
  needs.showClaims(news.claims, children);
  showSteering(news);
  joining.show(news, here > 0);
  if (here) turnToClass();
  write(one("#trouble"), "");
  one("main").toggleAttribute("hidden", false);
  document.body.toggleAttribute("data-trouble", false);
}

/** @param {Error} trouble */
function showTrouble(trouble) {
  write(one("#trouble"), trouble.message);
  document.body.toggleAttribute("data-trouble", true);
  if (!(trouble instanceof NoKey)) return;
  one("main").hidden = true;
  takeChildren([]);
  needs.showClaims([], children);
  one("#report").replaceChildren();
}

onClick("[data-helped]", async ({ dataset }) => {
  const child = children.get(dataset.helped ?? "");
  if (!child) return;
  const { id, at, secondsThere, misses } = child;
  await ask("PATCH", `class/${id}`, { help: false });
  if (!children.has(id)) return;
  Object.assign(child, { help: false, stuck: "", helped: { at, secondsThere, misses } });
  showChild(child);
  adviser.note(id);
});
dropSecondClicks();
startTabs();
startDialogs();
startSteering();
leaveServiceWorkers().then(() => follow(showNews, showTrouble));
