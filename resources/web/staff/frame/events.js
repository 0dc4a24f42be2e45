// The venue's events: the strip that says which one the phone works in, and the way from one to another.

import { keepEvent, link, request, say, shutsOut } from "./link.js";
import { button, fill, keyed, part, tell } from "./parts.js";
import { sending } from "./requests.js";
import { stop } from "./screens.js";
import { follow, startAnew } from "./stream.js";

const strip = document.getElementById("events");
let onArrival = null;

export function coloured(node, { colour }) {
  node.style.setProperty("--event", colour);
  return node;
}

// Leaves every screen and question behind, and begins at the first screen of another event.
export function goToEvent(id, then = null) {
  if (id === link.event || sending()) return;
  stop();
  tell("");
  onArrival = then;
  keepEvent(id);
  startAnew();
}

// Called once the first screen is there.
export function arrived() {
  const then = onArrival;
  onArrival = null;
  then?.();
}

// A dealer stays where he is for as long as no other event has his table.
function followTable(events) {
  const holders = events.filter((each) => each.has_table);
  if (!holders.length || holders.some((each) => each.id === link.event)) return;
  goToEvent(holders[0].id, () => tell(say("eventFollowed", { table: link.head.device.table, event: holders[0].name })));
}

// A short last word, as in "Day 1B", is often all that tells two events apart.
function clippedBeforeItsEnd(label) {
  const [, start, end] = label.match(/^(.*?)( \S{1,4})?$/s);
  return part("b", "", part("span", "", start), end && part("span", "end", end));
}

function tab({ id, label, colour, line, waiting, urgent, here }) {
  const count = waiting > 0 && Object.assign(part("span", `waiting ${urgent ? "urgent" : ""}`, String(waiting)), { ariaLabel: say("eventDue", { count: waiting }) });
  const node = button("event", () => goToEvent(id), clippedBeforeItsEnd(label), part("span", "how", part("small", "", line), count));
  return coloured(Object.assign(node, { ariaCurrent: String(here) }), { colour });
}

function drawStrip(events) {
  const shown = events.filter((each) => each.id === link.event || link.head.device.role !== "dealer");
  const facts = ({ id, label, colour, line, due, urgent, call }) =>
    ({ id, label, colour, line: call?.title ?? line, waiting: due?.length, urgent: urgent || Boolean(call), here: id === link.event });
  strip.ariaLabel = say("events");
  keyed(strip, events.length > 1 ? shown.map(facts) : [], tab);
  coloured(document.body, events.find((each) => each.id === link.event) ?? { colour: "" });
}

follow("events", {}, ({ view }) => drawStrip((link.events = view ?? link.events)), { urgent: true });

// Called with each message, so that a change which had to wait for an answer is made after it.
export function keepUp() {
  if (link.head) followTable(link.events);
  else link.events = [];
  if (link.closed || !link.token) fill(strip);
}

const [why, others] = [part("h2", ""), part("div", "stack")];
const choice = (each) => coloured(button("other-event", () => goToEvent(each.id), part("b", "", each.name), part("small", "", each.line)), each);

// What is shown in place of an event that has been closed. The phone never changes to another by itself, but for a dealer.
export const closedNote = part("div", "stack lone closed", why, others);

export async function offerOthers() {
  if (why.textContent !== link.closed) why.textContent = link.closed;
  const answer = await request("/api/staff/views/events");
  if (!answer || !link.closed) return;
  const events = answer.view ?? [];
  const chosen = events.filter((each) => each.has_table === undefined).map(({ id, name, line, colour }) => ({ id, name, line, colour }));
  const hint = shutsOut(answer) ? say("unpaired") : chosen.length > 0 && say("eventChoose");
  keyed(others, [hint, ...chosen].filter(Boolean), (each) => (each.id ? choice(each) : part("p", "quiet", each)));
  followTable(events);
}
