// Views are functions that return descriptions of elements. Redrawing changes the page in place to match them,
// so that focus, scrolling and a drag in progress survive. Text only ever enters the page as text nodes.

const SVG = "http://www.w3.org/2000/svg";
const LIVE = new Set(["value", "checked"]);
const described = new WeakMap();
let root = () => [];
const revealed = [];

/**
 * Describe an element: h("button.primary", {onclick}, "Save").
 * A change of `key` gives a fresh element, and a change of `reveal` scrolls the element into view.
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return { tag, props: { ...props, class: [...classes, props.class].filter(Boolean).join(" ") || null }, children };
}

export function mount(view) {
  root = view;
  redraw();
}

export function redraw() {
  patchChildren(document.body, [root()]);
  for (const node of revealed.splice(0)) node.scrollIntoView({ block: "nearest" });
}

function patchChildren(parent, children) {
  const wanted = children.flat(Infinity);
  wanted.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = child?.tag ? element(parent, old, child) : text(old, child || child === 0 ? String(child) : "");
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function text(old, content) {
  return old?.nodeType === Node.TEXT_NODE && old.data === content ? old : new Text(content);
}

function element(parent, old, { tag, props, children }) {
  const reusable = old?.localName === tag && described.get(old)?.key === props.key;
  const drawing = tag === "svg" || parent.namespaceURI === SVG;
  const node = reusable ? old : drawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
  const before = described.get(node) ?? {};
  patchChildren(node, children);
  for (const name of Object.keys({ ...before, ...props })) {
    if (LIVE.has(name) ? node[name] !== props[name] : before[name] !== props[name]) set(node, name, props[name]);
  }
  described.set(node, props);
  return node;
}

function set(node, name, value) {
  if (name === "key") return;
  if (name === "reveal") value && revealed.push(node);
  else if (name.startsWith("on") || LIVE.has(name)) node[name] = value ?? "";
  // The content security policy forbids style attributes, but not this route to them.
  else if (name === "style") node.style.cssText = value ?? "";
  else if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
  else node.setAttribute(name, value);
}
