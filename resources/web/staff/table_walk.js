// What the jobs that go from table to table share: the tables, a seat's row, the number pad, and unsaved figures.

import { button, fill, keyed, link, part, say, tell } from "./frame.js";
import { stored } from "./frame/link.js";

const DRAFT = "tournament-director-draft-";
const DRAFT_HOLDS_MS = 30 * 60 * 1000; // play has gone on since anything older was typed
const TYPING_MS = 150;

// What was typed under a name and is not saved yet. It outlasts a reload, but not the pairing.
export function draft(name) {
  const [key, token] = [`${DRAFT}${link.event}-${name}`, link.token.slice(0, 8)];
  const kept = stored((storage) => JSON.parse(storage.getItem(key)));
  const values = kept?.token === token && Date.now() - kept.at < DRAFT_HOLDS_MS ? kept.values : {};
  const isEmpty = () => !Object.keys(values).length;
  const keep = () =>
    stored((storage) => (isEmpty() ? storage.removeItem(key) : storage.setItem(key, JSON.stringify({ token, at: Date.now(), values }))));
  const clear = () => {
    for (const each of Object.keys(values)) delete values[each];
    keep();
  };
  return { values, isEmpty, keep, clear };
}

// Gives a function that follows the view with other arguments, once the typing has paused.
export function following(self, name, draw) {
  let [end, timer] = [null, null];
  return (args) => {
    const wait = end ? TYPING_MS : 0;
    end?.();
    clearTimeout(timer);
    timer = setTimeout(() => (end = self.follow(name, args, draw)), wait);
  };
}

// Fills a node with a tile for each table. `draftOf(table)` names the draft that marks it as not saved.
export function tableTiles(node, tables, onTable, draftOf = null) {
  const marked = tables.map((each) => ({ ...each, unsaved: Boolean(draftOf) && !draft(draftOf(each.table)).isEmpty() }));
  return keyed(node, marked, ({ table, title, progress, done, unsaved }) => {
    const state = unsaved ? "unsaved" : done ? "finished" : "";
    return button(`tile ${state}`, () => onTable(table), part("b", "", title), part("small", "", unsaved ? say("walkUnsaved") : progress));
  });
}

// The button that takes a walk's reminder out of To do, while it is there.
export const tickOff = (self, command) => command && button("", () => self.submit(command), say("walkDone"));

// A seat with its player. `set(remark, figure)` changes the words beside the name, and nothing moves.
export function seatRow(player, onclick) {
  const [remark, figure] = [part("small", ""), part("span", "figure")];
  const words = [part("span", "digit", String(player.seat ?? "")), part("span", "words", part("b", "", player.name), remark), figure];
  const node = onclick ? button("seat-row", onclick, words) : part("div", "seat-row", words);
  node.set = (remarked, figured) => {
    fill(remark, remarked);
    fill(figure, figured);
    return node;
  };
  return node;
}

// Keeps a node for each player, in the order of the seats, and gives them by entry. Only who comes or goes is redrawn.
export function seatRows(node, players, make) {
  keyed(node, players.map(({ id, entry, seat, name }) => ({ id, entry, seat, name })), make);
  return new Map(players.map((player, index) => [player.entry, node.children[index]]));
}

// Keys that stay at the foot of the screen, below `head`. `edit(change)` is given a function from digits to digits.
// `extras` are the two keys of the right-hand column, or one that fills it.
export function numberPad({ head, edit, next, main, extras, longest }) {
  const key = (digits) => button("key", () => edit((typed) => (typed + digits).replace(/^0+/, "").slice(0, longest)), digits);
  const erase = Object.assign(button("key", () => edit((typed) => typed.slice(0, -1)), "⌫"), { ariaLabel: say("padErase") });
  const down = Object.assign(button("key next", next, "↓"), { ariaLabel: say("padNext") });
  const [upper, lower] = extras.map((each) => (typeof each === "string" ? key(each) : each));
  main.classList.add("main");
  tell(""); // the confirmation of the table before would cover this one's name
  const keys = [[..."123"].map(key), erase, [..."456"].map(key), upper, [..."789"].map(key), lower, main, key("0"), down];
  return part("div", "number-pad", head, part("div", "keys", keys));
}

// Figures side by side, each under its caption.
export const figures = (...pairs) =>
  part("div", "figures", pairs.map(([caption, text]) => part("div", "", part("small", "", say(caption)), part("b", "", text))));
