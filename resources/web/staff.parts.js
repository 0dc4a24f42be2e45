// What the screens of the staff page are made of.

import { el } from "./base.js";
import { find, link, say, send } from "./staff.link.js";

const HOLD_MS = 600;
const RETRY_MS = 1500;
let sending = false;

export function part(tag, className, ...children) {
  const node = el(tag);
  node.className = className;
  fill(node, ...children);
  return node;
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter(Boolean));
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
export function tell(text, refused = false) {
  const note = document.getElementById("note");
  note.textContent = text;
  note.className = refused ? "bad" : "good";
  clearTimeout(fading);
  if (!refused) fading = setTimeout(() => (note.textContent = ""), 5000);
}

// Asks the laptop's question. Gives true to go ahead, the name of a known player who was chosen instead, or false.
function question(warnings) {
  const [{ title, confirm }] = warnings;
  const known = new Map(warnings.flatMap((warning) => warning.known).map((player) => [player.name, player]));
  return new Promise((resolve) => {
    const answer = (value) => () => {
      resolve(value);
      node.close();
    };
    const heading = Object.assign(part("h2", "", title), { id: "question" });
    const back = Object.assign(button("", answer(false), say("goBack")), { autofocus: true });
    const rows = [...known.values()].map((player) => button("line", answer(player.name), nameAndSeat(player)));
    const text = part("p", "", warnings[0].text);
    const node = part("dialog", "", part("div", "stack", heading, text, rows, button("grave", answer(true), confirm), back));
    node.setAttribute("aria-labelledby", heading.id);
    node.onclose = () => {
      resolve(false);
      node.remove();
    };
    document.body.append(node);
    node.showModal();
    addEventListener("popstate", () => node.close(), { once: true });
  });
}

// The answer, or null if a command is under way or the phone is shut out. A refusal is shown, and a warning asked about.
export async function act(command, version = link.view.version, confirmed = []) {
  if (sending) return null;
  sending = true;
  tell("");
  // The second tap of a double tap must not land on the button that has taken this one's place.
  document.body.classList.add("held");
  const hold = new Promise((release) => setTimeout(release, HOLD_MS));
  const answer = await send(command, version, confirmed);
  sending = false;
  hold.then(() => sending || document.body.classList.remove("held"));
  if (answer.warnings) {
    const chosen = await question(answer.warnings);
    if (chosen !== true) return link.view && { ok: false, chosen };
    return act(command, version, [...confirmed, ...answer.warnings.map((warning) => warning.code)]);
  }
  if (!answer.ok) tell(answer.message, true);
  return link.view && answer;
}

// Gives a function from typed text to the players whom the laptop finds for it, or null before its first answer.
// Until the next answer comes, and with it `redraw`, the last one stands.
export function finder(redraw) {
  let [wanted, ids] = ["", null];
  return (typed) => {
    const key = typed && `${link.view.version} ${typed}`;
    if (!typed) ids = null;
    else if (key !== wanted) look(typed, key);
    wanted = key;
    return ids && ids.flatMap((id) => link.view.details.players.find((player) => player.id === id) ?? []);
  };

  async function look(typed, key) {
    const answer = await find(typed);
    if (key !== wanted || !link.view) return;
    ids = answer?.players ?? null;
    redraw();
    if (!ids) setTimeout(() => key === wanted && look(typed, key), RETRY_MS);
  }
}

export function ownActions(own) {
  const line = ({ at, text, undone }) =>
    part("li", "", part("small", "", at), part("span", "", undone ? say("undone", { action: text }) : text));
  return own.length ? [part("h3", "", say("own")), part("ul", "own", own.map(line))] : [];
}
