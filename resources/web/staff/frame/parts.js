// What the screens of the staff page are made of. A string is always text, never markup.

export function part(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

const madeFrom = new WeakMap();

// Fills a node with `make(item)` for each item. Where an item is as it was, its node stays, with its focus and input.
export function keyed(node, items, make) {
  const old = new Map([...node.children].map((child) => [madeFrom.get(child), child]));
  const children = items.map((item) => {
    const key = JSON.stringify(item);
    const child = old.get(key) ?? make(item);
    old.delete(key);
    madeFrom.set(child, key);
    return child;
  });
  const wanted = new Set(children);
  for (const child of [...node.childNodes]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => node.children[index] === child || node.insertBefore(child, node.children[index]));
  return node;
}

export function button(className, onclick, ...children) {
  return Object.assign(part("button", className, ...children), { type: "button", onclick });
}

export function choice(chosen, onclick, ...children) {
  const node = button("option", onclick, ...children);
  node.setAttribute("aria-pressed", chosen);
  return node;
}

export function input(settings, tag = "input") {
  return Object.assign(part(tag, ""), { autocomplete: "off", spellcheck: false }, settings);
}

export const field = (title, control) => part("label", "entry", part("span", "", title), control);
export const nameAndSeat = (player) => [part("b", "", player.name), part("small", "", player.where)];

let fading;
// Shows a confirmation for a few seconds, or a refusal until it is tapped. `offer` is a button beside it.
export function tell(text, refused = false, offer = null) {
  const note = document.getElementById("note");
  fill(note, text && [part("span", "", text), offer]);
  note.className = refused ? "bad" : "good";
  clearTimeout(fading);
  if (!refused) fading = setTimeout(() => fill(note), offer ? 8000 : 5000);
}
