// The page's text as sentences that a voice can say.

import { settings } from "../settings.js";

const UNSPOKEN = "pre, svg, script, style, button, .headerlink, [hidden], [aria-hidden=true]";
const BLOCKS = "h1, h2, h3, h4, p, li, tr, dt, dd, div, br";
const CELL_OR_RULE = /(?<![\p{L}\d])([a-z])(\d{1,2})(?![\p{L}\d])/giu;
/** @type {Record<string, string>} */
const IN_CODE = { ">=": "≥", "<=": "≤", "!=": "≠", "==": "=" };

/** @param {(Element | null)[]} elements */
export function sentencesOf(...elements) {
  return elements
    .flatMap((element) =>
      element ? textOf(element).split(/\n|(?<=[.!?…][”»]?)\s+(?!\p{Ll}{2})/u) : [],
    )
    .map(pronounced)
    .filter((sentence) => /[\p{L}\d]/u.test(sentence));
}

/** With a line for each paragraph, whether or not it is on screen. @param {Node} node @returns {string} */
function textOf(node) {
  if (node instanceof Text) return node.data.replace(/\s+/g, " ");
  if (!(node instanceof Element) || node.matches(UNSPOKEN)) return "";
  const inside = [...node.childNodes].map(textOf).join("");
  if (node.matches("td, th") && node.nextElementSibling) return `${inside}, `;
  return node.matches(BLOCKS) ? `${inside}\n` : inside;
}

/** @param {string} sentence */
function pronounced(sentence) {
  const { letters, signs } = settings.pronunciation;
  return sentence
    .replace(CELL_OR_RULE, (_name, letter, number) => {
      const name = letters[parseInt(letter, 36) - 10];
      // A voice spells "A1" out, but takes the "A" of "A 1" for a word.
      return name === letter.toUpperCase() ? name + number : `${name} ${number}`;
    })
    .replace(/[<>!=]=/g, (sign) => IN_CODE[sign])
    .replace(/(?<![\p{L}\d])-(?=\d)/gu, "−")
    .replace(/(?<!\d)\/|\/(?!\d)|_/g, " ")
    .replace(/\s*[·→]/g, ",")
    .replace(/[^\p{L}\d\s]/gu, (sign) => (signs[sign] ? ` ${signs[sign]} ` : sign))
    .replace(/\s+/g, " ")
    .trim();
}
