// Parts that several screens share: chips, choices, the search for a player, and who goes where.

import { figure, say } from "./link.js";
import { button, choice, field, fill, input, keyed, nameAndSeat, part, tell } from "./parts.js";

const WHOLE = /^(\d{1,13}|\d{1,3}([.,'’\s]\d{3}){1,4})$/;

// A labelled field for a whole number. `count` is the number, null while it is empty, and NaN for anything else.
// `require()` gives the number, or else says what is wrong, puts the cursor there and gives null.
export function chipsField(title, { value = null, oninput } = {}) {
  const control = input({ inputMode: "numeric", value: value === null ? "" : figure(value), oninput });
  const node = field(title, control);
  const count = () => {
    const typed = control.value.trim();
    return typed === "" ? null : WHOLE.test(typed) ? Number(typed.replace(/\D/g, "")) : NaN;
  };
  control.className = "chips";
  control.onchange = () => Number.isInteger(count()) && (control.value = figure(count()));
  node.require = () => {
    if (Number.isInteger(count())) return count();
    control.focus();
    tell(`${title}: ${say("wholeNumber")}`, true);
    return null;
  };
  return Object.defineProperties(node, { count: { get: count }, input: { value: control } });
}

function picking(options, isChosen, pick, className) {
  const mark = () => nodes.forEach((node, index) => node.setAttribute("aria-pressed", isChosen(options[index][0])));
  const tap = (value) => () => {
    pick(value);
    mark();
  };
  const nodes = options.map(([value, text]) => choice(isChosen(value), tap(value), text));
  return part("div", `options ${className}`, nodes);
}

// Buttons for `[value, text]` pairs, of which one is chosen. The node's `value` is that one.
export function pickOne(options, value = null, changed = null, className = "") {
  const pick = (picked) => {
    node.value = value = picked;
    changed?.(picked);
  };
  const node = picking(options, (each) => each === value, pick, className);
  return Object.assign(node, { value });
}

// Buttons for `[value, text]` pairs, which add their value to the set `chosen` or take it out.
export function pickMany(options, chosen, changed = null, className = "") {
  const pick = (value) => {
    if (!chosen.delete(value)) chosen.add(value);
    changed?.(value);
  };
  return picking(options, (each) => chosen.has(each), pick, className);
}

export const playerLine = (player, onclick) => button("line", () => onclick(player), nameAndSeat(player));

// A search box above the players whom the laptop finds, kept up to date. The node has `input` and `clear()`.
// `onType` hears the text, so that a screen can hide the rest of itself while there is any.
export function playerPicker(self, onPick, { playing = true, label = say("findPlayer"), most, onType } = {}) {
  const box = input({ type: "search", placeholder: label, ariaLabel: label, oninput: look });
  const [found, remark] = [part("div", "stack tight"), part("div", "stack")];
  let end = null;

  function draw({ players, more }) {
    keyed(found, players, (player) => playerLine(player, onPick));
    fill(remark, (more || !players.length) && part("p", more ? "quiet" : "quiet nobody", say(more ? "moreFound" : "nobody")));
  }

  function look() {
    const q = box.value.trim();
    end?.();
    end = q ? self.follow("find", { q, playing, most }, draw) : null;
    if (!q) [found, remark].forEach((node) => fill(node));
    onType?.(q);
  }

  const clear = () => {
    box.value = "";
    look();
  };
  return Object.assign(part("div", "stack", box, found, remark), { input: box, clear });
}

// The list of who goes where, from an answer's `moves`.
export function moveList(moves) {
  const line = (move) =>
    part("li", "", part("div", "", part("b", "", move.name), move.from && part("small", "", move.from)), part("b", "to", move.to));
  return part("ul", "moves", moves.map(line));
}
