// The start of the staff page, and its head with the clock.

import "../screens.js";
import { arrived, closedNote, keepUp, offerOthers } from "./events.js";
import { link, loadWords, pair, say } from "./link.js";
import { fill, part, tell } from "./parts.js";
import { settleKept } from "./requests.js";
import { showMoves, start, stop } from "./screens.js";
import { connect, stream } from "./stream.js";

const byId = (id) => document.getElementById(id);

function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function tick() {
  if (!link.head) return;
  const { clock, phase } = link.head;
  const seconds = Math.ceil(Math.max(clock.left_ms - (clock.running ? performance.now() - link.readAt : 0), 0) / 1000);
  const stopped = { registering: "registering", running: "paused" }[phase] ?? "over";
  write("time", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  // Beside the longer words for a pause, the ante would not fit on the line.
  const standing = phase === "running" ? `${say(stopped)} · ${clock.blinds_alone}` : say(stopped);
  write("level", clock.running ? `${clock.level} · ${clock.blinds}` : standing);
  byId("level").classList.toggle("stopped", !clock.running);
}

function update() {
  keepUp();
  const { head, token, online, closed } = link;
  byId("head").hidden = !head;
  write("offline", token && !online && !closed ? say("offline") : "");
  if (!head) {
    stop();
    if (closed) {
      if (!closedNote.isConnected) fill(byId("screen"), closedNote);
      return offerOthers();
    }
    const hint = part("p", "quiet", say(token ? "connecting" : "unpaired"));
    return fill(byId("screen"), part("div", "stack lone", part("h2", "", say("staff")), hint));
  }
  write("device", head.device.name);
  write("event", `${head.device.title} · ${head.event}`);
  tick();
  start();
  arrived();
}

// A new code scanned into this tab changes only the fragment.
addEventListener("hashchange", () => location.hash && location.reload());
history.scrollRestoration = "manual";
byId("note").onclick = () => tell("");
await loadWords();
document.title = say("staff");
tell(await pair(), true);
stream.addEventListener("change", update);
update();
connect();
settleKept(showMoves);
setInterval(tick, 250);
