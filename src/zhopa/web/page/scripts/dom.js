// Screens are described afresh on each change, and the document is brought into line with that.
// Elements are kept, so that focus, typing and transitions go on. Text is never parsed as markup.

/**
 * @typedef {{tag: string, props: Props, children: (View | string)[]}} View
 * @typedef {Record<string, any>} Props Attributes, `on…` handlers, `style`, `key` and `shown`.
 * @typedef {View | string | number | boolean | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 */

/** @type {WeakMap<Node, View>} */
const views = new WeakMap();

/**
 * @param {string} selector A tag and its classes: "p.note".
 * @param {Props} props
 * @param {Child[]} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const named = [...classes, props.class].filter(Boolean).join(" ");
  return {
    tag,
    props: { key: selector, ...props, class: named || undefined },
    children: children
      .flat(2)
      .filter((child) => child || child === 0)
      .map((child) => (child && typeof child === "object" ? child : String(child))),
  };
}

/** @param {Record<string, unknown>} wanted The classes, each with whether it applies. */
export function classes(wanted) {
  return Object.keys(wanted)
    .filter((name) => wanted[name])
    .join(" ");
}

/**
 * @param {Element} parent
 * @param {(View | string)[]} children
 */
export function patch(parent, children) {
  const unused = [...parent.childNodes];
  const nodes = children.map((child) => {
    const key = typeof child === "string" ? undefined : child.props.key;
    const index = unused.findIndex((node) => views.get(node)?.props.key === key);
    if (index >= 0) return unused.splice(index, 1)[0];
    return typeof child === "string" ? new Text() : document.createElement(child.tag);
  });
  for (const node of unused) node.remove();
  nodes.forEach((node, index) => {
    const child = children[index];
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/**
 * @param {HTMLElement} element
 * @param {View} view
 */
function update(element, view) {
  const old = views.get(element)?.props;
  views.set(element, view);
  for (const name of Object.keys({ ...old, ...view.props })) {
    const value = view.props[name];
    if (value === old?.[name] || name === "key" || name === "shown") continue;
    if (name === "style") restyle(element, old?.style ?? {}, value ?? {});
    else if (name.startsWith("on")) Object.assign(element, { [name]: value && quiet(value) });
    else if (value === undefined || value === null) element.removeAttribute(name);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else element.setAttribute(name, value);
  }
  patch(element, view.children);
  view.props.shown?.(element, !old);
}

/** @param {(event: Event) => unknown} handler If it returned false, that would cancel the event. */
function quiet(handler) {
  return (/** @type {Event} */ event) => void handler(event);
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} old
 * @param {Record<string, string | number>} style
 */
function restyle(element, old, style) {
  for (const name of Object.keys({ ...old, ...style })) {
    if (style[name] !== old[name]) element.style.setProperty(name, String(style[name] ?? ""));
  }
}
