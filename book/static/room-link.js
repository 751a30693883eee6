// Keeps one joined child in step with the room, one request at a time. All that the room is still
// owed is in storage, so any later page goes on from there.

import { storedProgress } from "./player.js";
import { currentChild } from "./progress.js";
import { hasRestedFor, whereabouts } from "./room-activity.js";
import { Changes } from "./room-changes.js";
import {
  changeMember,
  dropMember,
  isHere,
  markRemoved,
  members,
  takeNotes,
} from "./room-members.js";
import { ask } from "./room-requests.js";

/** @typedef {import("./room-members.js").Member} Member */
/** @typedef {(news: "nameTaken" | "botArrived" | "botWaits" | "botRefused") => void} Tell */

const INTAKE = "robotutor.apps.home.from_room";
const MILLISECONDS = { apart: 250, report: 3000, longestWait: 10_000, otherRoom: 60_000 };
// A room that was away for this many tries may have lost its last writes in a power cut.
const FAILURES_FOR_WHOLE_COPY = 4;
const SECONDS_OF_REST = { forDrafts: 60, forNickname: 5 };
const MILLISECONDS_TO_TRY_PYTHON = 60_000;
const MILLISECONDS_OF_A_MEETING = 3_600_000;

/** A request that came to nothing, and is to be made again later. */
class Setback extends Error {}

export class Link {
  /** How the room's copy stands. @type {"sending" | "saved" | "away" | "partly"} */
  state = "sending";
  /** @type {{id: string, lesson: string}?} */
  offer = null;
  #id;
  #changes;
  #tell;
  #show;
  #timer = 0;
  #isBusy = false;
  #isWanted = false;
  #failures = 0;
  #notBefore = 0;
  /** Another device's work, until Python has taken all of it in. @type {{work: object, hasStars?: boolean}?} */
  #fetched = null;
  #pythonNotBefore = 0;
  /** The room's nickname for the child, if another child of this device has it. */
  #nameInUse = "";

  /** @param {string} id @param {Tell} tell @param {() => void} show */
  constructor(id, tell, show) {
    this.#id = id;
    this.#changes = new Changes(id);
    this.#tell = tell;
    this.#show = show;
  }

  /** Something may have changed. @param {boolean} [isUrgent] whether to cut any wait short */
  wake(isUrgent) {
    if (isUrgent) this.#notBefore = 0;
    this.#isWanted = true;
    if (!this.#isBusy) this.#roundIn(0);
  }

  get #member() {
    takeNotes();
    return members().find(({ id }) => id === this.#id);
  }

  /** @param {number} milliseconds */
  #roundIn(milliseconds) {
    clearTimeout(this.#timer);
    const wait = Math.max(milliseconds, this.#notBefore - performance.now());
    this.#timer = window.setTimeout(() => this.#round(), wait);
  }

  async #round() {
    this.#isBusy = true;
    this.#isWanted = false;
    let pause = MILLISECONDS.apart;
    try {
      await this.#catchUp();
      if (this.#failures >= FAILURES_FOR_WHOLE_COPY) {
        this.#changes.startAfresh();
        this.#isWanted = true;
      }
      this.#failures = 0;
    } catch (error) {
      if (!(error instanceof Setback)) console.error(error);
      this.state = "away";
      // Each device waits a time of its own, so that a class does not come back all at once.
      const wait = Math.min(1000 * 2 ** this.#failures++, MILLISECONDS.longestWait);
      pause = this.#member?.isElsewhere ? MILLISECONDS.otherRoom : wait * (1 - Math.random() / 4);
      this.#isWanted = true;
      if (Object.keys(this.#member?.bots ?? {}).length) this.#tell("botWaits");
    }
    this.#isBusy = false;
    this.#notBefore = performance.now() + pause;
    if (this.#member) this.#roundIn(this.#isWanted ? 0 : MILLISECONDS.report);
    this.#show();
  }

  async #catchUp() {
    const member = this.#member;
    if (!member) return;
    // Another club is sent nothing of the child's.
    if (member.isElsewhere) await this.#ask(member, "POST", "me", {});
    if (member.isErased) {
      if (!member.isRemoved) await this.#ask(member, "DELETE", "me");
      return dropMember(this.#id);
    }
    if (member.isRemoved) return;
    if (member.isRenamed) await this.#sendNickname(member);
    for (const [game, source] of Object.entries(member.bots ?? {})) {
      await this.#handIn(member, game, source);
    }
    await this.#report();
    await this.#fetchWork();
    this.#takeIn();
  }

  /** @param {Member} member @param {string} method @param {string} route @param {object} [fields] */
  async #ask(member, method, route, fields) {
    const { status, answer } = await ask(method, route, member, fields);
    if (answer.error === "not-a-member") {
      markRemoved(this.#id);
    } else if (answer.error === "other-room") {
      changeMember(this.#id, { isElsewhere: true });
    } else if (status && status !== 429 && status < 500) {
      if (member.isElsewhere) changeMember(this.#id, { isElsewhere: false });
      return answer;
    }
    throw new Setback();
  }

  /** @param {Member} member */
  async #sendNickname(member) {
    const { error, nickname } = await this.#ask(member, "PATCH", "me", {
      nickname: member.nickname,
    });
    if (this.#member?.nickname !== member.nickname) return; // changed again meanwhile
    changeMember(this.#id, { isRenamed: false, called: error ? member.called : nickname });
    if (error) this.#tell("nameTaken");
  }

  /** @param {Member} member @param {string} game @param {string} source */
  async #handIn(member, game, source) {
    const { error } = await this.#ask(member, "PUT", "me/bot", { game, source });
    const { [game]: latest, ...bots } = this.#member?.bots ?? {};
    if (latest !== undefined && latest !== source) return;
    changeMember(this.#id, { bots });
    this.#tell(error ? "botRefused" : "botArrived");
  }

  /** Send what has changed, and where the child is if they are at this page. */
  async #report() {
    const member = this.#member;
    if (!member || member.isErased) return;
    const progress = storedProgress();
    const isPlaying = progress?.current === member.nickname && !document.hidden;
    const work = new Map(Object.entries(progress?.children ?? {})).get(member.nickname) ?? {};
    const changes = this.#changes.in(work);
    if (!(isPlaying || changes || member.owesHelp || this.#failures)) return;
    const news = await this.#ask(member, "POST", "me", {
      ...(isPlaying && whereabouts()),
      ...(member.owesHelp && { help: wantsHelpNow(member) }),
      ...(changes && { work: changes }),
    });
    if (news.error && !changes) throw new Setback();
    if (news.error) this.#changes.refused(work);
    else if (changes) this.#changes.arrived(work);
    this.state = this.#changes.wasRefused ? "partly" : "saved";
    if (news.error) this.#isWanted = true;
    else this.#hear(news, member);
  }

  /** @param {any} news @param {Member} asked the member as they were when we asked */
  #hear(news, asked) {
    const member = this.#member;
    if (!member || member.isErased) return;
    this.offer = news.offer;
    if (news.behind) this.#fetched = null;
    // A room that has started again has forgotten the hands that were up.
    const owesHelp = wantsHelpNow(member) && !news.help && news.run !== member.run;
    this.#isWanted ||= owesHelp;
    changeMember(this.#id, {
      run: news.run,
      called: news.nickname,
      // The room says so only until it has answered, and that answer may be lost.
      lacksWork: member.lacksWork || news.behind,
      ...(member.help === asked.help && { help: news.help || owesHelp, owesHelp }),
    });
  }

  async #fetchWork() {
    const member = this.#member;
    if (!member?.lacksWork || this.#fetched || !window.robotutorCall || document.hidden) return;
    const { work } = await this.#ask(member, "GET", "me");
    if (!work) throw new Setback();
    this.#fetched = { work };
  }

  /** Give Python the room's news. Reports do not wait for it, as it may still be on its way. */
  async #takeIn() {
    const [member, fetched, call] = [this.#member, this.#fetched, window.robotutorCall];
    if (!member || !isHere(member) || !call || document.hidden) return;
    if (performance.now() < this.#pythonNotBefore) return;
    const { nickname, called } = member;
    const isWhole = hasRestedFor(SECONDS_OF_REST.forDrafts) || isNewcomer(nickname);
    const hasOtherName = !member.isRenamed && ![nickname, this.#nameInUse].includes(called);
    this.#pythonNotBefore = Number.POSITIVE_INFINITY;
    try {
      if (fetched && (isWhole || !fetched.hasStars)) {
        await call(`${INTAKE}:take_work`, nickname, fetched.work, isWhole);
        fetched.hasStars = true;
        if (isWhole && fetched === this.#fetched) {
          this.#fetched = null;
          changeMember(this.#id, { lacksWork: false });
        }
        document.dispatchEvent(new Event("rt-player"));
      } else if (hasOtherName && hasRestedFor(SECONDS_OF_REST.forNickname)) {
        if (!(await call(`${INTAKE}:take_nickname`, nickname, called))) this.#nameInUse = called;
      }
      this.#pythonNotBefore = 0;
    } catch (error) {
      console.warn("The room's news must wait:", error);
      this.#pythonNotBefore = performance.now() + MILLISECONDS_TO_TRY_PYTHON;
    }
  }
}

/** Whether the child's hand went up at this meeting. Last week's stays down. @param {Member} member */
function wantsHelpNow({ help, helpAt = 0 }) {
  return Boolean(help) && Date.now() - helpAt < MILLISECONDS_OF_A_MEETING;
}

/** Whether this child is playing, and has done nothing on this device yet. @param {string} nickname */
function isNewcomer(nickname) {
  const progress = storedProgress();
  const { stars, drafts } = currentChild(progress);
  return progress?.current === nickname && !Object.keys({ ...stars, ...drafts }).length;
}
