/** Keeps the second tap of a double tap from working a control that the player did not choose. */

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 48;
const CONTROLS = "a[href], button, input, select, summary, label, [role=button]";

/**
 * `spent` says that the tap has sent a write or opened a page, which must not happen twice.
 * @type {{at: number, x: number, y: number, control: HTMLElement | null, spent: boolean} | null}
 */
let last = null;

/** Starts to look at every click, before anything else does. */
export function guardTaps() {
  addEventListener("click", check, { capture: true });
}

/** Says that the latest tap has had an effect, so that not even the same control takes its twin. */
export function spendTap() {
  if (last) last.spent = true;
}

/** @param {MouseEvent} event */
function check(event) {
  const control = controlAt(event.target);
  const isLeft = control?.closest("main[aria-busy]");
  // A click from the keyboard has no `detail`.
  const isStray = event.detail > 0 && isStrayTap(event, control);
  if (!isLeft && !isStray) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * @param {MouseEvent} event becomes the latest tap
 * @param {HTMLElement | null} control
 * @returns {boolean}
 */
function isStrayTap({ timeStamp: at, clientX: x, clientY: y }, control) {
  const first = last && at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < FINGER_PX ? last : null;
  if (first && control && (first.spent || !isSame(first.control, control))) {
    first.at = at;
    return true;
  }
  last = { at, x, y, control, spent: false };
  return false;
}

/**
 * @param {HTMLElement | null} first
 * @param {HTMLElement} second
 * @returns {boolean} whether they are one control, which may have been drawn anew
 */
function isSame(first, second) {
  if (first === second) return true;
  return first?.isConnected === false && !!first.dataset.key && first.dataset.key === second.dataset.key;
}

/**
 * @param {EventTarget | null} target
 * @returns {HTMLElement | null} a label counts as its field, since the browser passes the click on to that
 */
function controlAt(target) {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control instanceof HTMLLabelElement ? control.control : /** @type {HTMLElement | null} */ (control);
}
