// The screens by name, and the way through them. A role's first screen has the role's name.

import { link, may, say } from "./link.js";
import { button, fill, part, tell } from "./parts.js";
import { act, undoing } from "./requests.js";
import { follow } from "./stream.js";

const builders = new Map();
const overlays = [];
let stack = [];
let everywhere = null;

// Registers `build(self, args)`, which gives the screen's nodes or a promise of them.
export function screen(name, build) {
  if (builders.has(name)) throw new Error(`There are two screens called ${name}.`);
  builders.set(name, build);
}

export const hasScreen = (name) => builders.has(name);

// Registers `build(self)` for what floats above every screen of a phone that has the permission.
export const overlay = (permission, build) => overlays.push({ permission, build });

class Screen {
  // A live screen acts on the event as it is drawn now. Any other acts on it as it was when the screen was opened.
  live = false;
  onShow = null;
  closed = false;
  #ends = [];
  #title = Object.assign(part("h2", ""), { tabIndex: -1 });
  #refusal = part("p", "quiet");
  #body = part("div", "stack");

  constructor(name, args, opener) {
    Object.assign(this, { name, args, event: link.event, version: link.version, scrolled: 0 });
    // A player stays the one who was tapped, through all the screens that are about him.
    this.chosen = args.player != null && opener?.args.player === args.player ? opener.chosen : link.version;
    const back = button("back", () => this.back(), "‹");
    back.setAttribute("aria-label", say("back"));
    this.node = part("section", "stack", opener && part("div", "heading", back, this.#title), this.#refusal, this.#body);
    this.node.dataset.screen = name;
    this.#refusal.hidden = true;
  }

  set title(text) {
    this.#title.textContent = text;
  }

  async build(builder) {
    const made = builder(this, this.args);
    fill(this.#body, made instanceof Promise ? await made : made);
  }

  // Calls `draw(view)` when the view comes and whenever it changes. While it is refused, the screen says why instead.
  follow(name, args, draw) {
    let refused = false;
    const hear = (answer) => {
      if (refused || !answer.ok) [this.#refusal.hidden, this.#body.hidden] = [answer.ok, !answer.ok];
      refused = !answer.ok;
      if (answer.ok) draw(answer.view);
      else this.#refusal.textContent = answer.message;
    };
    const end = this.closed ? () => {} : follow(name, args, hear, { urgent: this === everywhere });
    this.#ends.push(end);
    return end;
  }

  async act(commands, label) {
    const chosen = this === stack[0] || this === everywhere ? link.version : this.chosen;
    const answer = await act(this.event, commands, { version: this.live ? link.version : this.version, chosen }, [], label);
    // He has now been told what happened in the meantime.
    if (answer?.version) this.version = answer.version;
    return answer;
  }

  // Acts in another event, as the phone has seen it at that version.
  actIn(event, version, commands) {
    return act(event, commands, { version });
  }

  // Acts, and is done if that worked.
  async submit(commands) {
    const answer = await this.act(commands);
    if (answer?.ok) this.done(answer);
    return answer;
  }

  open(name, args) {
    if (this.event === link.event) open(name, args);
  }

  back() {
    if (this === stack.at(-1)) backTo(stack.length - 1);
  }

  replace(name, args = {}) {
    if (this !== stack.at(-1)) return;
    if (stack.length > 1) stack.pop().close();
    push(name, args, this);
  }

  // Goes back to the first screen, and shows who goes where if the answer moves anybody.
  done(answer) {
    if (this.event !== link.event) return;
    if (this.closed) return showMoves(answer);
    backTo(1, answer ?? {});
    showMoves(answer);
  }

  show(answer) {
    fill(document.getElementById("screen"), this.node);
    this.#title.focus({ preventScroll: true });
    this.onShow?.(answer);
    scrollTo(0, answer ? 0 : this.scrolled);
  }

  close() {
    this.closed = true;
    for (const end of this.#ends) end();
  }
}

function push(name, args, opener) {
  if (opener) opener.scrolled = scrollY;
  // The phone's own Back needs an entry in the browser's history for each screen. Spare ones are used again.
  if ((history.state ?? 0) < stack.length) history.pushState(stack.length, "");
  const opened = new Screen(name, args, opener);
  stack.push(opened);
  opened.show();
  opened.build(builders.get(name));
}

function backTo(depth, answer) {
  if (depth < 1 || (depth >= stack.length && !answer)) return;
  for (const each of stack.splice(depth)) each.close();
  if (document.querySelector("#note.bad")) tell("");
  stack.at(-1).show(answer);
}

export function open(name, args = {}) {
  if (!hasScreen(name)) return tell(say("atTheConsole"), true);
  // What was said of an earlier action would cover the next screen's button.
  if (!args.answer || document.querySelector("#note.bad")) tell("");
  push(name, args, stack.at(-1));
}

// Whoever was seated by a sale or by hand is named by the confirmation. Any other move needs its list.
export function showMoves(answer) {
  if (answer?.winner && stack.length) return open("finished", { answer });
  const moves = answer?.moves ?? [];
  const named = moves.length === 1 && (moves[0].reason === "hand" || answer.sold.length > 0);
  if (moves.length && !named && stack.length) open("moves", { answer });
}

export function start() {
  if (stack.length) return;
  push(link.head.device.role, {}, null);
  stack[0].live = true;
  everywhere = Object.assign(new Screen("overlays", {}, null), { live: true });
  fill(document.getElementById("overlays"), overlays.filter((each) => may(each.permission)).map((each) => each.build(everywhere)));
}

export function stop() {
  for (const each of [...stack, everywhere]) each?.close();
  stack = [];
  for (const question of document.querySelectorAll("dialog")) question.close();
  fill(document.getElementById("overlays"));
}

// A screen that tells of an answer is out of date once that is undone.
undoing.addEventListener("undone", ({ detail }) => {
  if (stack.at(-1)?.args.answer) backTo(1, detail);
  showMoves(detail);
});

addEventListener("popstate", ({ state }) => {
  backTo(stack.length - 1);
  if (stack.length === 1 && state) history.go(-state);
});
