// Whether sound is on, and whether the page is read aloud.

const SOUND = "robotutor.sound"; // on the device: the last choice, "on" or "off"
const HUSHED = "robotutor.hushed"; // in the tab: "yes" from a teacher's link, until the switch is used
const READING = "robotutor.reading"; // in the tab: "yes" or "no"

/** What a blocked storage would not keep. It lasts for this page. @type {Record<string, string>} */
const unsaved = {};
/** @type {(() => void)[]} */
const listeners = [];

/** @param {string} key */
const storageOf = (key) => (key === SOUND ? localStorage : sessionStorage);

/** @param {string} key */
function read(key) {
  try {
    return unsaved[key] ?? storageOf(key).getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
function write(key, value) {
  try {
    storageOf(key).setItem(key, value);
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
  }
}

function tellListeners() {
  for (const listener of listeners) listener();
}

export function isSoundOn() {
  if (read(HUSHED) === "yes") return false;
  // A classroom is served over plain HTTP from another computer, which is no secure context.
  return (read(SOUND) ?? (isSecureContext ? "on" : "off")) === "on";
}

export const isReading = () => isSoundOn() && read(READING) === "yes";

/** @param {{sound: boolean, reading: boolean}} choice */
export function choose({ sound, reading }) {
  if (sound !== isSoundOn()) {
    write(SOUND, sound ? "on" : "off");
    write(HUSHED, "no");
  }
  write(READING, reading ? "yes" : "no");
  tellListeners();
}

/** @param {() => void} listener called after a choice, whether on this page or another */
export function onChoice(listener) {
  listeners.push(listener);
}

const asked = new URLSearchParams(location.search);
if ((asked.get("sound") === "off" || asked.has("seed")) && !read(HUSHED)) write(HUSHED, "yes");
addEventListener("storage", ({ key }) => key === SOUND && tellListeners());
addEventListener("pageshow", ({ persisted }) => persisted && tellListeners());
