// What the build wrote into the page about the book, and the way to the book's own pages.

import { settings } from "../settings.js";

/**
 * @typedef {{number: number, title: string, goal: string}} Place
 * @typedef {{title: string, places: Record<string, Place>, starred: string[], bonus: string[]}} Chapter
 * @type {{words: Record<string, string>, chapters: Record<string, Chapter>, games: string[],
 *   robots: Record<string, string>, lessonsAgainst: Record<string, string>}}
 */
const book = JSON.parse(document.getElementById("room-book")?.textContent ?? "");

export const { words, games, lessonsAgainst } = book;
// Maps, since a device may name anything, "constructor" included.
export const chapters = new Map(Object.entries(book.chapters));
export const places = new Map(
  [...chapters.values()].flatMap((each) => Object.entries(each.places)),
);
const robots = new Map(Object.entries(book.robots));

/** @param {string} said @param {Record<string, string | number>} values */
export function filled(said, values) {
  return said.replace(/\{(\w+)\}/g, (_whole, name) => String(values[name]));
}

/** @param {string} key */
export function robotPicture(key) {
  return robots.get(key) ?? [...robots.values()][0];
}

/** @param {string} place */
export function slugOf(place) {
  return place.split(/[/#]/)[0];
}

/** A place in words. @param {string} at @param {string} [known] a chapter that needs no naming */
export function placeName(at, known) {
  const chapter = chapters.get(slugOf(at));
  const place = places.get(at.split("#")[0]);
  if (!chapter) return words.elsewhere;
  if (!place?.title) return chapter.title;
  const isCounted = place.number && Object.keys(chapter.places).length > 1;
  const step = isCounted ? `${place.number}. ${place.title}` : place.title;
  if (slugOf(at) === known) return step;
  if (place.title !== chapter.title) return `${chapter.title} · ${step}`;
  return isCounted ? `${chapter.title} · ${place.number}` : chapter.title;
}

/** An address on the projector's origin, which never holds the key. @param {string} page */
export function onProjector(page) {
  return new URL(page, `http://localhost:${location.port}/${settings.language}/`).href;
}

/** @param {string} page */
export function openOnProjector(page) {
  window.open(onProjector(page), "_blank", "noopener,noreferrer");
}

/** @param {HTMLElement} link @param {string} page */
export function linkToBook(link, page) {
  Object.assign(link, { href: onProjector(page), target: "_blank", rel: "noopener noreferrer" });
}
