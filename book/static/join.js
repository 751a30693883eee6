// The page at /room/join, where a child picks a robot and a nickname. Its markup is theme/join.html.

import { all, one } from "./dom.js";
import { arriveAs, storedProgress } from "./player.js";
import { GUEST } from "./progress.js";
import {
  addMember,
  canKeep,
  changeMember,
  dropMember,
  isHere,
  markRemoved,
  members,
  takeNotes,
} from "./room-members.js";
import { ask } from "./room-requests.js";

/**
 * A child who asks to join. `token` and `room` are the room's answer, with a `code` if they must wait.
 * @typedef {{typed: string, isGuest: boolean, room: string, token: string, code?: string}} Claim
 */

const CLAIM = "robotutor.room-claim";
const MILLISECONDS_TO_ASK_AGAIN = 1500;
const MILLISECONDS_TO_AIM = 500; // a tap this soon on a new screen is the second half of a double tap

const page = one("main", HTMLElement);
const form = one("form", HTMLFormElement);
const field = one("[name=nickname]", HTMLInputElement);
/** @type {Record<string, string>} */
const words = JSON.parse(String(page.dataset.words));
/** @type {Claim?} */
let waiting = null;
let shownAt = Number.NEGATIVE_INFINITY;

const robot = () => one("[name=robot]:checked", HTMLInputElement);
const typed = () => field.value.normalize().trim().replace(/\s+/g, " ");
const nicknames = () => Object.keys(storedProgress()?.children ?? {}).filter(Boolean);
/** This device's spelling of a nickname. @param {string} name */
const onDevice = (name) => nicknames().find((each) => each.toLowerCase() === name.toLowerCase());
/** @param {string} name */
const memberCalled = (name) => members().find((each) => isHere(each) && each.nickname === name);

/** @param {string} screen @param {string} [problem] */
function show(screen, problem = "") {
  const isNew = page.dataset.screen !== screen;
  if (isNew && page.dataset.screen) shownAt = performance.now();
  page.dataset.screen = screen;
  for (const each of all("[data-on]")) each.hidden = each.dataset.on !== screen;
  const alert = one("[role=alert]", HTMLElement);
  alert.textContent = problem;
  if (isNew) one(`[data-on=${screen}] h1`, HTMLElement).focus();
  if (problem) alert.scrollIntoView({ block: "nearest" });
}

/** @param {string} label @param {() => void} onTap */
function button(label, onTap) {
  const made = Object.assign(document.createElement("button"), { type: "button", onclick: onTap });
  made.className = "button";
  made.appendChild(document.createElement("bdi")).textContent = label;
  return made;
}

function showFirstScreen() {
  const joined = members().filter(isHere);
  const buttons = joined.map((member) => {
    const made = button(member.nickname, () => goOn(member.nickname, false));
    const chosen = all("[name=robot]").find((each) => each.getAttribute("value") === member.robot);
    made.prepend(chosen?.nextElementSibling?.cloneNode() ?? "");
    made.classList.add("primary");
    return made;
  });
  one("#joined", HTMLElement).replaceChildren(...buttons);
  const others = nicknames().filter((name) => !memberCalled(name));
  const offers = others.map((name) => button(name, () => (field.value = name)));
  one("#nicknames", HTMLElement).replaceChildren(...offers);
  // The book's bar sends a new child with #new, and one who is playing but has not joined with #me.
  const playing = others.find((name) => name === storedProgress()?.current);
  if (location.hash === "#me" && playing) field.value = playing;
  const isNewcomer = location.hash === "#new" || (location.hash === "#me" && playing);
  show(joined.length && !isNewcomer ? "back" : "form");
}

/** Find out who is still in this club, and pass on any erasing that the room has not heard of. */
async function checkMembers() {
  takeNotes();
  const checks = members().map(async (member) => {
    if (member.isRemoved) return;
    const { id, isErased } = member;
    const { status, answer } = await ask(isErased ? "DELETE" : "POST", "me", member, {});
    const isGone = answer.error === "not-a-member";
    if (isErased && (isGone || status === 200)) dropMember(id);
    else if (isGone) markRemoved(id);
    else if (status === 200 || status === 409) changeMember(id, { isElsewhere: status === 409 });
  });
  await Promise.all(checks);
}

function submit() {
  const [name, progress] = [typed(), storedProgress()];
  const known = onDevice(name);
  if (!name) return show("form", words.noName);
  if (known && memberCalled(known)) return goOn(known, false);
  if (!known && Object.keys(progress?.children ?? {}).length >= Number(page.dataset.mostChildren)) {
    return show("form", words.deviceFull);
  }
  const guest = progress?.current ? {} : (progress?.children?.[GUEST] ?? {});
  if (known || !Object.values(guest).some((part) => Object.keys(part).length)) return join(false);
  one("[data-on=guest] h1", HTMLElement).textContent = words.wasItYou.replace("{name}", () => name);
  show("guest");
}

/** @param {boolean} isGuest whether the guest's work is this child's */
async function join(isGuest) {
  const name = typed();
  page.ariaBusy = "true";
  const { status, answer } = await ask("POST", "members", null, {
    nickname: name,
    robot: robot().value,
  });
  page.ariaBusy = "false";
  const claim = { ...answer, typed: name, isGuest };
  if (status === 201) enter(claim, answer);
  else if (status === 202) wait(claim);
  else show("form", answer.message ?? words.noAnswer);
}

/** Show the code until the teacher answers. @param {Claim} claim */
async function wait(claim) {
  keepClaim(claim);
  one("#code", HTMLElement).textContent = String(claim.code);
  one("#claimed", HTMLElement).textContent = claim.typed;
  show("code");
  while (waiting === claim) {
    const { status, answer } = await ask("GET", "me/claim", claim);
    if (waiting !== claim) return;
    if (status === 200) return enter(claim, answer);
    if (status === 401 || status === 409) {
      keepClaim(null);
      return show("form", words.turnedAway);
    }
    show("code", status === 202 ? "" : words.stillTrying);
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_TO_ASK_AGAIN));
  }
}

/** A claim outlasts a reload, and a change of language. @param {Claim?} claim */
function keepClaim(claim) {
  waiting = claim;
  try {
    sessionStorage.setItem(CLAIM, JSON.stringify(claim));
  } catch {
    // It lasts for this page.
  }
}

/** @returns {Claim?} */
function keptClaim() {
  try {
    return JSON.parse(String(sessionStorage.getItem(CLAIM)));
  } catch {
    return null;
  }
}

/** @param {Claim} claim @param {{id: string, nickname: string, robot: string}} child */
function enter({ room, token, typed, isGuest }, { id, nickname: called, robot }) {
  const before = members().find((each) => each.id === id && isHere(each));
  const nickname = before?.nickname ?? onDevice(typed) ?? onDevice(called) ?? called;
  keepClaim(null);
  for (const old of members()) if (old.isRemoved && old.nickname === nickname) dropMember(old.id);
  const member = { ...before, room, id, token, robot, nickname, called };
  if (addMember(member)) goOn(nickname, isGuest);
  else show("blocked");
}

/** @param {string} nickname @param {boolean} isGuest */
function goOn(nickname, isGuest) {
  if (!arriveAs(nickname, isGuest)) return show("blocked");
  const member = memberCalled(nickname);
  if (member) changeMember(member.id, { lacksWork: true });
  page.ariaBusy = "true";
  location.assign(String(page.dataset.book));
}

/** @type {Record<string, () => void>} */
const ACTIONS = {
  another: () => show("form"),
  mine: () => join(true),
  "not-mine": () => join(false),
  "make-up": () => {
    field.value = `${robot().ariaLabel} ${10 + Math.floor(Math.random() * 90)}`;
  },
  "stop-waiting": () => {
    ask("DELETE", "me/claim", waiting);
    keepClaim(null);
    field.value = "";
    show("form");
  },
};

/** @param {MouseEvent} click */
function dropStrayTap(click) {
  const isSecondHalf = click.detail && performance.now() - shownAt < MILLISECONDS_TO_AIM;
  if (!isSecondHalf && page.ariaBusy !== "true") return;
  click.preventDefault();
  click.stopPropagation();
}

async function start() {
  page.ariaBusy = "false";
  if (!canKeep()) return show("blocked");
  await checkMembers();
  showFirstScreen();
  const claim = keptClaim();
  if (claim) wait(claim);
}

page.addEventListener("click", dropStrayTap, true);
for (const control of all("[data-do]")) control.onclick = ACTIONS[String(control.dataset.do)];
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (page.ariaBusy !== "true") submit();
});
const robots = form.querySelectorAll("[name=robot]");
robots[Math.floor(Math.random() * robots.length)].setAttribute("checked", "");
addEventListener("pageshow", ({ persisted }) => persisted && start());
start();
