// Commands that act once. A request is kept, also across a reload, and sent again until the laptop has answered it.

import { amongSeveral, inEvent, insist, link, may, say, stored } from "./link.js";
import { button, fill, part, tell } from "./parts.js";
import { askReason, askWarnings } from "./questions.js";
import { holdStill, reached } from "./stream.js";

const KEPT = "tournament-director-request-";
const DOUBLE_TAP_MS = 500;
const CALM_MS = 1500;
let busy = false;
let release = null;
let tappedLabel = "";

export const sending = () => busy;
const listed = (commands) => [commands].flat();

// Takes no taps until the thumb has been still for so long: the button under it may have become another.
function ignoreTaps(ms, renewed) {
  const renew = () => {
    clearTimeout(release);
    release = setTimeout(() => {
      document.body.classList.remove("held");
      document.onpointerdown = null;
    }, ms);
  };
  document.body.classList.add("held");
  document.onpointerdown = renewed ? renew : null;
  renew();
}

function showPending(label) {
  fill(document.getElementById("pending"), label && part("b", "", label), part("span", "", say("pending")));
}

// Sends a request until it is answered. The views stand still meanwhile, so that Pause does not turn into Resume.
async function settle(kept) {
  const key = KEPT + kept.body.request;
  const began = performance.now();
  let slow = false;
  const unanswered = () => {
    slow = true;
    showPending(kept.label);
  };
  busy = true;
  document.body.classList.add("sending");
  stored((storage) => storage.setItem(key, JSON.stringify(kept)));
  holdStill("request", true);
  const timer = setTimeout(unanswered, CALM_MS);
  const answer = await insist(inEvent(kept.event, "/api/commands"), kept.body, unanswered);
  clearTimeout(timer);
  if (answer.version && kept.event === link.event) await reached(answer.version);
  stored((storage) => storage.removeItem(key));
  fill(document.getElementById("pending"));
  ignoreTaps(slow ? CALM_MS : Math.max(DOUBLE_TAP_MS - (performance.now() - began), DOUBLE_TAP_MS / 2), slow);
  busy = false;
  document.body.classList.remove("sending");
  holdStill("request", false);
  return { ...answer, slow };
}

// Tells of every undo that this page has made, with its answer as `detail`.
export const undoing = new EventTarget();

// A button that takes back the action which gave this version, and never another. `version` is an answer's `undo`.
export function undoButton(version, event = link.event) {
  const undo = async () => {
    const answer = await act(event, { do: "undo" }, { version });
    if (answer?.ok && event === link.event) undoing.dispatchEvent(new CustomEvent("undone", { detail: answer }));
  };
  return version && may("undo_own") ? button("undo", undo, say("undo")) : null;
}

function report(event, answer, label) {
  // An earlier copy may have arrived, and only its answer have been lost.
  if (answer.slow && answer.error === "event_closed") answer.message = say("eventUnanswered");
  const elsewhere = event !== link.event && amongSeveral(event)?.name;
  const named = (text) => (elsewhere && text ? `${elsewhere}: ${text}` : text);
  if (answer.ok) tell(named(answer.text), false, link.head && undoButton(answer.undo, event));
  else tell(named(answer.slow && label ? `${label}: ${answer.message}` : answer.message), true);
}

// Sends commands to an event as one gesture, asks the laptop's questions, and shows the outcome or the refusal.
// `seen` holds `version` and `chosen`. The result is null if nothing was sent, and otherwise the answer.
export async function act(event, commands, seen, confirmed = [], label = tappedLabel) {
  if (busy) {
    document.getElementById("pending").animate({ opacity: [0.3, 1] }, 400);
    return null;
  }
  tell("");
  const request = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const body = { commands: listed(commands), ...seen, confirmed, request, tapped: Date.now() + link.ahead };
  const answer = await settle({ event, body, label, token: link.token.slice(0, 8) });
  if (answer.warnings) {
    const chosen = await askWarnings(answer.warnings);
    if (chosen !== true) return { ok: false, chosen };
    return act(event, commands, seen, [...confirmed, ...answer.warnings.map((warning) => warning.code)], label);
  }
  if (answer.obstacles) {
    const override = await askReason(answer.obstacles);
    if (!override) return { ok: false };
    const excused = listed(commands).map((each) => (answer.overridable.includes(each.do) ? { ...each, override } : each));
    return act(event, excused, seen, confirmed, label);
  }
  report(event, answer, label);
  return answer;
}

// What commands would lead to: `refusal`, `obstacles`, `warnings`, `places`, `winner` and `sold`.
export async function preview(commands) {
  const answer = await insist(inEvent(link.event, "/api/commands"), { commands: listed(commands), preview: true });
  return answer.ok ? answer : { refusal: answer, obstacles: [], warnings: [], places: [], winner: null, sold: [] };
}

// Tells of what was done although its page was reloaded first, with the commands as `detail`.
export const reloaded = new EventTarget();

// Settles what this browser sent before the page was loaded, and hands each answer on.
export async function settleKept(answered) {
  for (const key of stored((storage) => Object.keys(storage).filter((each) => each.startsWith(KEPT))) ?? []) {
    const kept = stored((storage) => JSON.parse(storage.getItem(key)));
    // Under another pairing the laptop would not know the request, and would do it again.
    if (!kept?.body || kept.token !== link.token?.slice(0, 8)) {
      stored((storage) => storage.removeItem(key));
      continue;
    }
    showPending(kept.label);
    const answer = await settle(kept);
    report(kept.event, { ...answer, slow: true }, kept.label);
    if (kept.event !== link.event) continue;
    if (answer.ok) reloaded.dispatchEvent(new CustomEvent("done", { detail: kept.body.commands }));
    answered(answer);
  }
}

// A request is called by the words on the button that sent it.
function noteLabel({ target }) {
  const tapped = target.closest("button");
  tappedLabel = tapped ? (tapped.getAttribute("aria-label") ?? tapped.innerText.split("\n")[0]) : "";
}

addEventListener("click", noteLabel, true);
// What Enter sends from a field has nothing to do with the button that was tapped last.
addEventListener("keydown", () => (tappedLabel = ""), true);
