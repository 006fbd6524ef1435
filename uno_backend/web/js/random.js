/** Chance from `getRandomValues`, which unlike `randomUUID` exists on plain HTTP too. */

/** @returns {string} 160 random bits as 40 hex digits: good for a key, and for a match's entropy */
export function randomText() {
  return Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const MOODS = ["Bold", "Brisk", "Calm", "Keen", "Lucky", "Merry", "Nimble", "Quiet", "Sly", "Sunny", "Swift", "Wily"];
const ANIMALS = ["Badger", "Crane", "Fox", "Gecko", "Hare", "Koala", "Lynx", "Moth", "Newt", "Otter", "Owl", "Seal"];

/** @returns {string} a name for a guest */
export function guestName() {
  const [mood, animal, number] = crypto.getRandomValues(new Uint32Array(3));
  return `${MOODS[mood % MOODS.length]} ${ANIMALS[animal % ANIMALS.length]} ${100 + (number % 900)}`;
}
