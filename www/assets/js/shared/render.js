// Views describe elements with `h`, and `render` changes only what differs from last time. So the
// focus stays, transitions run, and a screen reader hears only changes. Text only ever enters as text.

/**
 * Attributes, with these exceptions. `on…` is an event handler. `key` tells siblings apart, and a
 * new key makes a new element. `class` and `style` may be records. `value` and `checked` set what a
 * field shows. `drawn` is called with the element once the page is up to date.
 * @typedef {Record<string, unknown>} Props
 */
/** @typedef {{ tag: string, props: Props, children: Child[] }} View */
/** @typedef {View | string | number | false | null | undefined | Children} Child */
/** @typedef {{ [index: number]: Child, length: number }} Children An array of them. */
/** @typedef {HTMLElement | SVGElement} Drawn */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Element, View>} */
const lastViews = new WeakMap();
/** @type {WeakMap<Element, Map<string, Drawn> | string>} */
const lastContents = new WeakMap();

/**
 * @param {string} tag
 * @param {Props} props
 * @param {Child[]} children
 * @returns {View}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/**
 * Makes `children` the whole content of `parent`.
 * @param {Drawn} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  const focused = document.activeElement;
  const refuges = focused && parent.contains(focused) ? focusableAncestors(focused) : [];
  /** @type {(() => void)[]} */
  const callbacks = [];
  updateContent(parent, children, callbacks);
  // Left to itself, the focus of a removed element falls back to the top of the page.
  if (!focused?.isConnected)
    refuges.find((refuge) => refuge.isConnected)?.focus({ preventScroll: true });
  for (const callback of callbacks) callback();
}

/**
 * @param {Element} element
 * @returns {HTMLElement[]}
 */
function focusableAncestors(element) {
  const nearest = element.parentElement?.closest("[tabindex]");
  return nearest instanceof HTMLElement ? [nearest, ...focusableAncestors(nearest)] : [];
}

/**
 * Names each child by its key, or else by its place, in which absent children count too.
 * @param {Child[]} children
 * @param {string} path
 * @param {Map<string, View | string>} named
 */
function nameChildren(children, path = "", named = new Map()) {
  children.forEach((child, index) => {
    const place = `${path}/${index}`;
    if (Array.isArray(child)) nameChildren(child, place, named);
    else if (child && typeof child === "object" && "tag" in child)
      named.set(`${child.tag} ${child.props.key ?? place}`, child);
    else if (child || child === 0) named.set(place, `${child}`);
  });
  return named;
}

/**
 * Text always has an element to itself, because a browser that translates the page replaces text
 * nodes with elements of its own.
 * @param {Drawn} parent
 * @param {Child[]} children
 * @param {(() => void)[]} callbacks
 */
function updateContent(parent, children, callbacks) {
  const wanted = nameChildren(children);
  const last = lastContents.get(parent) ?? "";
  if ([...wanted.values()].every((child) => typeof child === "string")) {
    const text = [...wanted.values()].join("");
    if (text !== last) parent.textContent = text;
    lastContents.set(parent, text);
    return;
  }

  if (typeof last === "string") parent.replaceChildren();
  const elements = typeof last === "string" ? new Map() : last;
  for (const [name, element] of elements) {
    if (wanted.has(name)) continue;
    element.remove();
    elements.delete(name);
  }
  let next = parent.firstElementChild;
  for (const [name, child] of wanted) {
    const view = typeof child === "string" ? h("span", {}, child) : child;
    const element = elements.get(name) ?? create(view.tag, parent);
    elements.set(name, element);
    updateElement(element, view, callbacks);
    if (element === next) next = element.nextElementSibling;
    else parent.insertBefore(element, next);
  }
  lastContents.set(parent, elements);
}

/** @type {(tag: string, parent: Element) => Drawn} */
const create = (tag, parent) =>
  tag === "svg" || parent.namespaceURI === SVG
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);

/**
 * @param {Drawn} element
 * @param {View} view
 * @param {(() => void)[]} callbacks
 */
function updateElement(element, view, callbacks) {
  const last = lastViews.get(element);
  if (view === last) return;
  lastViews.set(element, view);
  // The children come before the properties, because a select can only show an option that it has.
  updateContent(element, view.children, callbacks);

  for (const name of Object.keys({ ...last?.props, ...view.props })) {
    const value = view.props[name];
    if (name === "key") continue;
    if (name === "drawn") {
      if (typeof value === "function") callbacks.push(() => value(element, !last));
    } else if (name === "style") setStyle(element, value, last?.props.style);
    else if (isLiveProperty(element, name)) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? null);
    } else if (value !== last?.props[name]) setAttribute(element, name, value);
  }
}

/** @type {(element: Element, name: string) => boolean} */
const isLiveProperty = (element, name) =>
  name.startsWith("on") ||
  ((name === "value" || name === "checked") && element.matches("input, select, textarea"));

/** @type {(element: Element, name: string, value: unknown) => void} */
function setAttribute(element, name, value) {
  if (name === "class" && typeof value === "object" && value) {
    const names = Object.keys(value).filter((each) => Reflect.get(value, each));
    if (element.getAttribute(name) !== names.join(" ")) element.setAttribute(name, names.join(" "));
  } else if (typeof value === "boolean" && !name.startsWith("aria-"))
    element.toggleAttribute(name, value);
  else if (value === undefined || value === null) element.removeAttribute(name);
  else element.setAttribute(name, `${value}`);
}

/**
 * Sets a style one property at a time, since the Content-Security-Policy forbids the `style`
 * attribute.
 * @type {(element: Drawn, style: unknown, lastStyle: unknown) => void}
 */
function setStyle(element, style, lastStyle) {
  const [wanted, last] = [style, lastStyle].map((each) => Object(each ?? {}));
  for (const name of Object.keys({ ...last, ...wanted })) {
    if (wanted[name] !== last[name]) element.style.setProperty(name, `${wanted[name] ?? ""}`);
  }
}
