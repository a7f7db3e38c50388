// When a click changes the screen, the second half of a double click would land on whatever has
// come to stand there: a switch, or the button that discards a run. This drops it.

/** The usual limits of a double click, and of a double tap. */
const MAX_GAP_MS = 500;
const MAX_DISTANCE_PX = 30;

/** @type {{ click: MouseEvent, control: Element, dialog: Element | null } | undefined} */
let first;
let isMouse = true;
let isSecondPress = false;

const openDialog = () => document.querySelector("dialog[open]");

/** @param {Event} event */
function controlOf({ target }) {
  if (!(target instanceof Element)) return document.body;
  return target.closest("a, button, summary") ?? target;
}

function hasScreenChanged() {
  if (!first) return false;
  return first.control.getClientRects().length === 0 || first.dialog !== openDialog();
}

/** @param {MouseEvent} press */
function followsClosely(press) {
  if (!first) return false;
  const { timeStamp, clientX, clientY } = first.click;
  const distance = Math.hypot(press.clientX - clientX, press.clientY - clientY);
  return press.timeStamp - timeStamp < MAX_GAP_MS && distance < MAX_DISTANCE_PX;
}

/**
 * The system counts a mouse's clicks, by the person's own settings. Not every browser counts taps.
 * @param {MouseEvent} event
 */
function fallsThrough(event) {
  if (event.detail === 0) return false;
  return isMouse ? event.detail > 1 && hasScreenChanged() : isSecondPress;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPress(event) {
  isMouse = event.pointerType === "mouse";
  isSecondPress = followsClosely(event) && hasScreenChanged();
  // Levers and knobs act on the press, without waiting for a click.
  if (isSecondPress) event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (fallsThrough(event)) drop(event);
  else if (event.detail > 0) {
    first = { click: event, control: controlOf(event), dialog: openDialog() };
  }
}

addEventListener("pointerdown", onPress, true);
addEventListener("mousedown", (event) => fallsThrough(event) && drop(event), true);
addEventListener("click", onClick, true);
