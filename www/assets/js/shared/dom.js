// Small helpers for the DOM. Text only ever enters the page as text.

/** @typedef {Record<string, string | number>} Attributes */

/** @param {string} id */
export function byId(id) {
  return typed(id, HTMLElement);
}

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} #${id}`);
  return element;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Leaves unchanged text alone, or a screen reader would announce it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * Not `disabled`, which would throw the keyboard's focus away.
 * @param {Element} button
 * @param {boolean} enabled
 */
export function setEnabled(button, enabled) {
  button.setAttribute("aria-disabled", `${!enabled}`);
}

/**
 * Shows or hides an element. Focus that would vanish with it goes to `heir`.
 * @param {HTMLElement} element
 * @param {boolean} shown
 * @param {HTMLElement | null} [heir]
 */
export function setShown(element, shown, heir) {
  if (!shown && element.contains(document.activeElement)) heir?.focus({ preventScroll: true });
  element.toggleAttribute("hidden", !shown);
}

/**
 * One press is one action: a held Enter does not repeat, and a disabled button does nothing.
 * @param {HTMLElement} button Or a group of buttons, which then share the action.
 * @param {(event: MouseEvent) => unknown} action
 */
export function onPress(button, action) {
  button.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  button.addEventListener("click", (event) => {
    if (button.getAttribute("aria-disabled") !== "true") action(event);
  });
}

/**
 * For buttons that come and go, where a double click's second half could land on a newcomer.
 * @param {HTMLElement} button
 * @param {() => unknown} action
 */
export function onSinglePress(button, action) {
  onPress(button, (event) => event.detail > 1 || action());
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * The value of a text box or a choice.
 * @param {string} id
 */
export function valueOf(id) {
  return /** @type {HTMLInputElement} */ (byId(id)).value;
}
