// The room's part of the bar: the child's robot, Help me or a way to join, and one notice at a time.
// Its markup and words are in theme/room-bar.html.

import { all, one } from "./dom.js";
import { whereabouts } from "./room-activity.js";
import { changeMember, dropMember, isHere, members } from "./room-members.js";

/** @typedef {import("./room-members.js").Member} Member */
/** @typedef {{key: string, text: string, address?: string, done?: () => void}} Notice */

// A tap this soon was meant for what was there before, or is the second half of a double tap.
const MILLISECONDS_TO_AIM = 600;

export class RoomBar {
  /** @type {Record<string, string>} */
  #words;
  /** @type {Record<string, string>} */
  #robots;
  /** @type {Member | undefined} */
  #member;
  /** @type {Notice?} */
  #news = null;
  /** @type {Notice?} */
  #offer = null;
  /** @type {Notice?} */
  #shown = null;
  #lastOfBot = "";
  #changedAt = Number.NEGATIVE_INFINITY;
  #privacy = one("footer > p:last-child", HTMLElement);
  #usualPrivacy = this.#privacy.textContent;
  #addNickname = one(".player a", HTMLAnchorElement);
  #usualAddress = this.#addNickname.href;

  /** @param {HTMLTemplateElement} parts @param {() => void} onHelp */
  constructor(parts, onHelp) {
    this.#words = JSON.parse(String(parts.dataset.words));
    this.#robots = JSON.parse(String(parts.dataset.robots));
    one(".bar .player", HTMLElement).before(parts.content);
    one(".player summary", HTMLElement).prepend(one(".room-me", HTMLElement));
    one(".room-help", HTMLElement).addEventListener("click", (click) => {
      if (!this.#member || this.#isStray(click)) return;
      const help = !this.#member.help;
      changeMember(this.#member.id, { help, helpAt: Date.now(), owesHelp: true });
      this.#changedAt = performance.now();
      onHelp();
    });
    for (const control of all(".room-notice :is(a, button)")) {
      control.addEventListener("click", (click) => {
        if (this.#isStray(click)) return click.preventDefault();
        this.#shown?.done?.();
        if (this.#shown === this.#news) this.#news = null;
        else this.#offer = null;
        setTimeout(() => this.#showNotice()); // after a link has been followed
      });
    }
  }

  /** Another child has taken over. */
  clear() {
    this.#news = null;
  }

  /** @param {Member} [member] the child who is playing @param {import("./room-link.js").Link} [link] */
  show(member, link) {
    if (member?.isRemoved && !document.hidden) {
      this.#news = { key: "removed", text: this.#words.removed };
      dropMember(member.id);
    }
    this.#member = member?.isRemoved ? undefined : member;
    const isIn = Boolean(this.#member);
    one(".bar", HTMLElement).toggleAttribute("data-joined", isIn);
    this.#showWaysIn(isIn);
    setText(this.#privacy, isIn ? this.#words.privacy : this.#usualPrivacy);
    const offer = this.#member && link?.offer ? this.#noticeOf(link.offer, this.#member) : null;
    if (offer && offer.key !== this.#offer?.key) this.#news = null; // the later of the two is shown
    this.#offer = offer;
    this.#showNotice();
    if (!member || !link) return;
    const me = one(".room-me", HTMLElement);
    me.dataset.state = link.state;
    me.title = this.#words[link.state];
    me.setAttribute("aria-label", me.title);
    if (me.dataset.robot !== member.robot) {
      me.dataset.robot = member.robot;
      me.style.backgroundImage = `url("${this.#robots[member.robot] ?? this.#robots.cherry}")`;
    }
    const help = one(".room-help", HTMLElement);
    help.setAttribute("aria-pressed", String(Boolean(member.help)));
    // Told only by a colour, a child taps again to make sure, and so puts their hand down.
    setText(one(".room-help span", HTMLElement), this.#words[member.help ? "handIsUp" : "help"]);
    help.toggleAttribute("data-unsent", Boolean(member.owesHelp));
    if (member.help && member.owesHelp && link.state === "away") this.tell("helpWaits");
    else if (this.#news?.key === "helpWaits") this.#news = null;
  }

  /** Say one of the words. News of a bot goes where its lesson said that it was on its way. @param {string} key */
  tell(key) {
    const text = this.#words[key];
    const places = key.startsWith("bot") ? this.#botMessages() : [];
    for (const place of places) setText(place, text);
    // A lesson that is still playing its games is about to say something else.
    const isSaid = places.some((place) => !place.parentElement?.closest("[data-busy]"));
    const isRepeat = key === "botWaits" && this.#lastOfBot === key;
    if (key.startsWith("bot")) this.#lastOfBot = key;
    if (isRepeat) return;
    if (!isSaid) this.#news = { key, text };
    else if (this.#news?.key === "botWaits") this.#news = null;
    this.#showNotice();
  }

  /** On a club's device, a nickname that is only added would never reach the teacher. @param {boolean} isIn */
  #showWaysIn(isIn) {
    const hasClub = members().some(isHere);
    const address = `/room/join?lang=${document.documentElement.lang}`;
    this.#addNickname.href = hasClub ? `${address}#new` : this.#usualAddress;
    one(".room-join", HTMLAnchorElement).href = `${address}#me`;
    one(".bar", HTMLElement).toggleAttribute("data-may-join", hasClub && !isIn);
  }

  #botMessages() {
    const { botGoes, botWaits } = this.#words;
    return all(".rt-message, .rt-message *")
      .flatMap((message) => [...message.childNodes])
      .filter((node) => node instanceof Text && [botGoes, botWaits].includes(node.data));
  }

  /** @param {{id: string, lesson: string}} offer @param {Member} member @returns {Notice?} */
  #noticeOf({ id, lesson }, member) {
    if (member.offerSeen === id || document.hidden) return null;
    const done = () => changeMember(member.id, { offerSeen: id });
    const [slug] = lesson.split("/");
    const isThisPage = slug === document.body.dataset.page;
    if (lesson === whereabouts().at || (isThisPage && lesson === slug)) {
      done();
      return null;
    }
    const page = `${encodeURIComponent(slug)}.html`;
    const listed = all(".menu nav a").find((link) =>
      isThisPage ? link.matches(".current") : link.getAttribute("href") === page,
    );
    const text = [this.#words.offer, listed?.textContent].filter(Boolean).join(" ");
    const address = (isThisPage ? "" : page) + (lesson === slug ? "" : `#${lesson}`);
    return { key: id, text, address, done };
  }

  #showNotice() {
    const notice = this.#news ?? this.#offer;
    const isSame = notice?.key === this.#shown?.key;
    this.#shown = notice;
    if (isSame) return;
    this.#changedAt = performance.now();
    const link = one(".room-notice a", HTMLAnchorElement);
    link.hidden = !notice?.address;
    link.href = notice?.address ?? "";
    setText(one(".room-notice a span", HTMLElement), notice?.address ? notice.text : "");
    setText(one(".room-notice p", HTMLElement), notice && !notice.address ? notice.text : "");
    one(".bar", HTMLElement).toggleAttribute("data-notice", Boolean(notice));
  }

  /** @param {MouseEvent} click */
  #isStray(click) {
    return click.detail > 0 && performance.now() - this.#changedAt < MILLISECONDS_TO_AIM;
  }
}

/** A screen reader would say the same words again. @param {Node} node @param {string} text */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
