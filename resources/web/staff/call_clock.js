// The called clock. The phone counts by itself towards an end in the laptop's time, so the network plays no part.

import { button, fill, link, overlay, part, say, screen } from "./frame.js";
import { stream } from "./frame/stream.js";

const SAMPLES = 8;
const FRAME_MS = 100;
const leads = [];
let heard = null;

// A message that was held up makes the laptop's time seem earlier, so the quickest of the last few is believed.
stream.addEventListener("change", () => {
  if (!link.head || link.head === heard) return;
  heard = link.head;
  leads.push(link.ahead);
  if (leads.length > SAMPLES) leads.shift();
});
const laptopNow = () => Math.round(Date.now() + Math.max(...leads));
const secondsLeft = ({ ends }) => Math.max(0, Math.ceil((ends - laptopNow()) / 1000));
const stageAt = (stages, left) => stages.findLast((stage) => left <= stage.from) ?? stages[0];
const tableName = (table) => table !== null && say("table", { table });

function everyFrame(self, draw) {
  const timer = setInterval(() => (self.closed ? clearInterval(timer) : draw()), FRAME_MS);
}

function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

screen("call_clock", (self, { table = null, player = null }) => {
  const [seconds, headline, consequence] = [part("b", "seconds"), part("h2", ""), part("p", "")];
  const [face, buttons] = [part("div", "called-clock", seconds, headline, consequence), part("div", "stack")];
  // `shared` tells that the laptop shows this call. It has one clock, which a later call at another table takes over.
  let [shown, call, shared, drawn] = [null, null, false, null];
  Object.assign(seconds, { role: "timer", ariaLabel: say("callClockSeconds") });
  headline.ariaLive = "assertive";
  self.live = true;

  async function start() {
    const at = laptopNow();
    const own = (call = { table, player, ends: at + shown.stages[0].from * 1000 });
    draw();
    const answer = await self.act({ do: "call_clock", table, player, at });
    if (!answer?.ok && call === own) call = null;
  }

  const end = (ending) => () => self.submit({ do: "end_clock_call", table: call.table, player: call.player, ending });

  function choices(stage) {
    if (!stage) return Object.assign(button("confirm", start, say("callClock")), { disabled: Boolean(shown.problem) });
    // Each button keeps its place when the time runs out, so a tap at the last second logs what was meant.
    const ending = (name, word) => Object.assign(button("", end(name), say(word)), { disabled: !stage.over });
    return [
      button("", end("in_time"), say("callClockInTime")),
      part("div", "options", ending("dead", "callClockDead"), ending("checked", "callClockChecked")),
      button("", end(null), say(stage.over ? "callClockClose" : "callClockCancel")),
    ];
  }

  function draw() {
    if (!shown) return;
    const left = call ? Math.min(secondsLeft(call), shown.stages[0].from) : shown.stages[0].from;
    const stage = call && stageAt(shown.stages, left);
    write(seconds, String(left));
    const key = JSON.stringify([stage, shown.problem, call?.table]);
    if (key === drawn) return;
    if (drawn && stage?.counting) navigator.vibrate?.(stage.over ? 600 : 200);
    drawn = key;
    self.title = [say("callClock"), tableName(call ? call.table : table)].filter(Boolean).join(" · ");
    write(headline, stage ? stage.headline : shown.rule);
    write(consequence, stage ? stage.consequence : (shown.problem ?? shown.stages[0].consequence));
    face.dataset.stage = !stage ? "ready" : stage.over ? "over" : stage.counting ? "counting" : "running";
    fill(buttons, choices(stage));
  }

  self.follow("called_clock", {}, (latest) => {
    const meant = call ? call.table : table;
    const same = Boolean(latest.call) && (latest.call.table === meant || (!call && table === null));
    if (same) call = latest.call;
    // The laptop forgets a call soon after its end, but here it can still be logged.
    else if (shared && !latest.call && secondsLeft(call) > 0) call = null;
    [shown, shared] = [latest, same];
    draw();
  });
  everyFrame(self, draw);
  return [face, buttons];
});

// A clock that runs, whoever has called it, leads to its screen from every other.
overlay("call_clock", (self) => {
  const [words, seconds] = [part("span", ""), part("b", "")];
  let shown = null;
  const node = Object.assign(button("clock-runs", () => self.open("call_clock", { table: shown.call.table }), words, seconds), { hidden: true });

  function draw() {
    const left = shown?.call ? secondsLeft(shown.call) : 0;
    node.hidden = !left;
    if (!left) return;
    write(words, [tableName(shown.call.table), stageAt(shown.stages, left).headline].filter(Boolean).join(" · "));
    write(seconds, String(left));
  }

  self.follow("called_clock", {}, (latest) => (shown = latest));
  everyFrame(self, draw);
  return node;
});
