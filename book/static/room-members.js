// The children of this device who have joined a room. Their tokens are under a key that no worker
// is given. Python knows only their nicknames, and leaves notes: see tutor/room_notes.py.

/**
 * @typedef {object} Member
 * @property {string} room
 * @property {string} id
 * @property {string} token
 * @property {string} robot
 * @property {string} nickname their key in this device's progress
 * @property {string} called their nickname in the room
 * @property {boolean} [isElsewhere] another club has this address now
 * @property {boolean} [isRemoved] and has yet to be told
 * @property {boolean} [isErased] on this device, and the room has yet to hear of it
 * @property {boolean} [isRenamed] likewise
 * @property {boolean} [lacksWork] the room has work that is not on this device
 * @property {boolean} [help] their hand is up
 * @property {number} [helpAt] when it last went up or down
 * @property {string} [run] which start of the room answered last
 * @property {boolean} [owesHelp] the room has yet to hear that it went up or down
 * @property {Record<string, string>} [bots] by game, the code that has yet to arrive
 * @property {string} [offerSeen]
 */

const MARK = "robotutor.room"; // book.js looks for it
const JOINED = "robotutor:room";
const NOTES = "robotutor:room-notes";

/** @returns {Member[]} */
export function members() {
  const fields = ["room", "id", "token", "robot", "nickname", "called"];
  return listAt(MARK).filter((each) => fields.every((name) => typeof each?.[name] === "string"));
}

/** Whether a child is in the club that meets here now. @param {Member} member */
export const isHere = (member) => !(member.isElsewhere || member.isRemoved || member.isErased);

/** False if storage is blocked or full. @param {Member} member */
export function addMember(member) {
  return keep([...members().filter(({ id }) => id !== member.id), member]);
}

/** @param {string} id @param {Partial<Member>} changes */
export function changeMember(id, changes) {
  return keep(members().map((each) => (each.id === id ? { ...each, ...changes } : each)));
}

/** The room no longer knows this child, so their token and unsent bots go. @param {string} id */
export function markRemoved(id) {
  changeMember(id, { isRemoved: true, isElsewhere: false, token: "", bots: {} });
}

/** @param {string} id */
export function dropMember(id) {
  keep(members().filter((each) => each.id !== id));
}

/** Take in what Python has noted: a new nickname, an erasing, or a bot to hand in. */
export function takeNotes() {
  const notes = listAt(NOTES);
  if (!notes.length) return;
  const all = members();
  for (const { nickname, renamed, erased, game, source } of notes.filter(Boolean)) {
    for (const member of all.filter((each) => each.nickname === nickname && !each.isErased)) {
      if (erased) Object.assign(member, { isErased: true, nickname: "", called: "", bots: {} });
      if (renamed)
        Object.assign(member, { nickname: renamed, isRenamed: renamed !== member.called });
      if (game && isHere(member)) member.bots = { ...member.bots, [game]: source };
    }
  }
  localStorage.removeItem(NOTES); // first, as a full storage needs its room
  if (!keep(all)) localStorage.setItem(NOTES, JSON.stringify(notes));
}

/** Whether this browser will keep a token. */
export function canKeep() {
  try {
    localStorage.setItem("robotutor.probe", " ".repeat(2000));
    localStorage.removeItem("robotutor.probe");
    return true;
  } catch {
    return false;
  }
}

/** @param {Member[]} all */
function keep(all) {
  const joined = new Map();
  for (const each of all.filter(({ isErased }) => !isErased)) {
    joined.set(each.nickname, joined.get(each.nickname) || isHere(each));
  }
  try {
    for (const [key, value] of Object.entries({ [MARK]: all, [JOINED]: [...joined] })) {
      if (all.length) localStorage.setItem(key, JSON.stringify(value));
      else localStorage.removeItem(key);
    }
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key @returns {any[]} */
function listAt(key) {
  try {
    const found = JSON.parse(localStorage.getItem(key) ?? "");
    return Array.isArray(found) ? found : [];
  } catch {
    return []; // none, blocked or damaged
  }
}
