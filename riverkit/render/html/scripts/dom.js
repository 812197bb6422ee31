// Building the screen, and bringing it up to date in place, so that the focus and a half-made click are never lost.

const HANDLERS = ["onclick", "oninput", "onchange", "onkeydown", "onsubmit", "onfocus", "onblur", "ontoggle"];

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) element[name] = value;
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : value);
  }
  // A string becomes a text node, so a user's words are never markup.
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const h = (name, attributes = {}, ...children) => filled(document.createElement(name), attributes, children);
export const shape = (name, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

// A part that is costly to make, and is left alone for as long as its key is the same.
export function kept(key, make, attributes = {}) {
  const holder = h("div", { ...attributes, "data-kept": key });
  holder.make = make;
  return holder;
}

// A copy of part of the book. Ids stay unique.
export function copyOf(part) {
  const copy = part.cloneNode(true);
  for (const element of [copy, ...copy.querySelectorAll("[id]")]) element.removeAttribute("id");
  return copy;
}

// The same by its anchor, less any children that are `leftOut`, and with its headings beginning at the third level.
export function fromBook(anchor, leftOut = []) {
  const part = document.getElementById(anchor)?.cloneNode(true) ?? h("p", {}, "The book has no page for this.");
  for (const selector of leftOut) part.querySelector(`:scope > ${selector}`)?.remove();
  const copy = copyOf(part);
  const headings = [...copy.querySelectorAll("h2, h3, h4, h5")];
  for (const heading of headings) heading.setAttribute("aria-level", 3 + Number(heading.tagName[1]) - Number(headings[0].tagName[1]));
  return copy;
}

export const copied = (anchor, attributes) => kept(anchor, () => fromBook(anchor), attributes);

// The paragraph that the book has just before a card.
export const leadIn = (anchor) => kept(`before-${anchor}`, () => copyOf(document.querySelector(`p:has(+ [id="${anchor}"])`) ?? h("p")));

// What the book's journey page has under a heading, folded away until it is wanted.
export function ruling(heading) {
  function copy() {
    const parts = [...document.getElementById("journey").children];
    const below = parts.slice(parts.findIndex((part) => part.textContent === heading) + 1);
    const end = below.findIndex((part) => part.matches("h3"));
    return h("div", {}, (end < 0 ? below : below.slice(0, end)).map(copyOf));
  }
  return kept(heading, () => h("details", { class: "ruling" }, h("summary", {}, heading), copy()));
}

export function update(parent, children) {
  const wanted = [...children];
  wanted.forEach((node, place) => {
    const old = parent.childNodes[place];
    if (old && alike(old, node)) return refresh(old, node);
    if (node.nodeType === Node.ELEMENT_NODE) {
      for (const holder of [node, ...node.querySelectorAll("[data-kept]")]) if (holder.make) filled(holder, {}, [holder.make()]);
    }
    if (old) old.replaceWith(node);
    else parent.append(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

const alike = (one, other) =>
  one.nodeName === other.nodeName && one.id === other.id && one.dataset?.kept === other.dataset?.kept;

function refresh(old, node) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (old.data !== node.data) old.data = node.data;
    return;
  }
  if (node.make) return;
  // Whether a fold is open is the user's to say.
  for (const name of old.getAttributeNames()) if (name !== "open" && !node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) old[name] = node[name];
  const { value, checked } = node;
  update(old, node.childNodes);
  if (node.matches("input, select") && old.value !== value) old.value = value;
  if (node.matches("input")) old.checked = checked;
}
