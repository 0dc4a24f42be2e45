// What the ruling desk's screens share: the kept drafts, the steps, the keypad, and the answer with its Log button.

import { ask, button, felt, figure, fill, link, part, say, tell } from "./frame.js";
import { stored } from "./frame/link.js";

const KEPT = "tournament-director-disputes";
const DOUBLE_TAP_MS = 350;
const MOST_DIGITS = 12;
let kept = null;

// What has been tapped, by event, tool and table. It outlasts its screen and a reload, but not the pairing.
export function drafts() {
  const pairing = link.token.slice(0, 8);
  kept ??= stored((storage) => JSON.parse(storage.getItem(KEPT)));
  if (kept?.pairing !== pairing) kept = { pairing, drafts: {} };
  return (kept.drafts[link.event] ??= {});
}

export const keep = () => stored((storage) => storage.setItem(KEPT, JSON.stringify(kept)));
export const titled = (title, table) => (table ? `${title} · ${say("table", { table }).replace(" ", "\u00A0")}` : title);
export const named = (node, ariaLabel) => Object.assign(node, { ariaLabel });
export const line = (className, text) => text && part("p", className, text);
export const fact = (title, value, onclick) => button("line fact", onclick, part("span", "", title), part("b", "", value));

// The table of a dispute as it was. It has no markers: the button may have moved on since.
export const feltAsItWas = (table, options) =>
  felt({ ...table.felt, seats: table.felt.seats.map((seat) => ({ ...seat, marks: [] })) }, options);

// Gives a function that follows one view at a time, and none if it is given nothing.
export function following(self) {
  let end = null;
  return (...wanted) => {
    end?.();
    end = wanted.length ? self.follow(...wanted) : null;
  };
}

// A bar of steps above the current one, which `draft.step` names. Each is `name: [title, enter]`.
// `enter()` is called on turning to a step, and gives the function that makes its nodes.
export function steps(draft, all) {
  const [bar, body] = [part("nav", "segments"), part("div", "stack")];
  let calm, build;
  // An earlier confirmation would lie over the pad.
  tell("");

  function draw() {
    keep();
    const tab = ([name, [title]]) =>
      Object.assign(button("", () => go(name), title), { ariaCurrent: name === draft.step ? "step" : null });
    fill(bar, Object.entries(all).map(tab));
    fill(body, build());
    body.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  // The second tap of a double tap must not land on the next step.
  function go(name) {
    draft.step = name;
    build = all[name][1]();
    body.classList.add("turning");
    clearTimeout(calm);
    calm = setTimeout(() => body.classList.remove("turning"), DOUBLE_TAP_MS);
    scrollTo(0, 0);
    draw();
  }

  return { node: part("div", "stack dispute", bar, body), draw, go };
}

// The amount after a key. It is null while nothing is typed.
export function typed(amount, key) {
  const digits = key === "⌫" ? String(amount ?? "").slice(0, -1) : `${amount ?? ""}${key}`;
  return digits.length > MOST_DIGITS ? amount : digits ? Number(digits) : null;
}

// Digits, with three more buttons down the right.
export function keypad(onKey, [second, third, last]) {
  const keys = (...faces) => faces.map((face) => button("", () => onKey(face), face));
  const erase = named(keys("⌫")[0], say("rulingErase"));
  const rows = [keys(..."123"), erase, keys(..."456"), second, keys(..."789"), third, keys("0", "00", "000"), last];
  return part("div", "keypad", rows.map((each) => each || part("span", "")));
}

// Asks for chips on the keypad. Gives `{ amount }`, which is null if it was left empty, or false. `zero` names 0.
export function askAmount(title, amount, zero) {
  return ask(title, (answer) => {
    const shown = part("output", "amount");
    const show = () => (shown.textContent = amount === null ? "–" : figure(amount));
    let fresh = true;
    const onKey = (key) => {
      amount = typed(fresh && key !== "⌫" ? null : amount, key);
      fresh = false;
      show();
    };
    show();
    const none = zero && button("word", () => answer({ amount: 0 }), zero);
    return [shown, keypad(onKey, [none, null, button("word next", () => answer({ amount }), say("rulingTake"))])];
  });
}

export const questionCard = (question, answers) =>
  part("div", "stack tight question", part("b", "", question.title), part("small", "", question.why), answers);

// The sentence to read out, or else what is missing or wrong.
export function verdict({ sentence, detail, hint, problem }) {
  if (!sentence) return line(problem ? "warning" : "due", problem || hint);
  return Object.assign(part("div", "verdict", part("p", "sentence", sentence), line("detail", detail)), { role: "status" });
}

// The buttons at the foot of an answer. A draft that is logged is `done`, and the next dispute starts afresh.
export function logBar(self, answer, draft) {
  // An answer that waits for a button which has lapsed may have been logged before.
  if (answer.log || !answer.sentence) draft.done = Boolean(answer.logged);
  keep();
  const other = answer.logged
    ? button("", () => self.done(), say("rulingDone"))
    : button("", () => self.open("rule_otherwise", { answer, draft }), say("rulingOtherwise"));
  const log = button("confirm", () => self.act(answer.log), say(answer.logged ? "rulingLogged" : "rulingLog"));
  other.disabled = !answer.log;
  log.disabled = !answer.log || answer.logged;
  return part("div", "pad bar", other, log);
}

export const waiting = () => part("div", "stack", line("quiet", say("rulingWaiting")));
