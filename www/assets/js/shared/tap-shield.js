// One press is one action. After a tap, an invisible shield lies under the finger for a moment and
// takes the second half of a double tap, whatever has moved there meanwhile.

const CONTROLS = "button, a[href], summary, .check, [data-tappable]";

export function shieldTaps() {
  // The listener is on the window, so that it runs after the control has acted and the page has
  // been drawn.
  addEventListener("click", (event) => {
    const control = event.composedPath().find(isControl);
    const isByKeyboard = event.detail === 0;
    if (!control || isByKeyboard) return;
    // Undo and its like are meant to be tapped in quick succession, for as long as they stay put.
    // Finding that out lays the page out early, so it is asked of no other control.
    const staysPut = () =>
      control.contains(document.elementFromPoint(event.clientX, event.clientY));
    if (!(control.hasAttribute("data-repeats") && staysPut())) raiseShield(event);
  });
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && isControl(event.target)) event.preventDefault();
  });
}

/**
 * @param {unknown} target
 * @returns {target is Element}
 */
const isControl = (target) => target instanceof Element && target.matches(CONTROLS);

/** @param {MouseEvent} tap */
function raiseShield({ clientX, clientY }) {
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  shield.style.left = `${clientX}px`;
  shield.style.top = `${clientY}px`;
  // The focus stays with the control.
  shield.onmousedown = (event) => event.preventDefault();
  shield.onanimationend = () => shield.remove();
  shield.onclick = (event) => event.stopPropagation();
  // An open dialog lies above all that is outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
}
