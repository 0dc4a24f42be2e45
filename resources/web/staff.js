// The staff page: its head with the clock, the desk's and the dealer's screens, and which role is shown.

import { floor } from "./staff.floor.js";
import { follow, isPaired, link, loadWords, pair, say } from "./staff.link.js";
import { act, button, field, fill, finder, input, nameAndSeat, ownActions, part, tell } from "./staff.parts.js";

const byId = (id) => document.getElementById(id);

function desk() {
  const { methods } = link.view.details;
  let seen = link.view.version;
  const name = input({ maxLength: 80, autocapitalize: "words", enterKeyHint: "go", oninput: typed });
  const method = part("select", "", Object.entries(methods).map(([value, title]) => new Option(title, value)));
  const [confirm, closed, ticket] = [part("button", "confirm"), part("p", "warning"), part("div", "ticket")];
  const [known, own] = [part("div", "stack tight"), part("div", "stack")];
  const form = part("form", "stack", field(say("name"), name), known, field(say("method"), method), confirm);
  ticket.setAttribute("role", "status");
  const matching = finder(draw);
  let latest = null;

  function typed() {
    seen = link.view.version;
    draw();
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    const sent = name.value;
    const answer = await act({ do: "register", player: sent, method: method.value }, seen);
    if (answer?.ok) {
      latest = answer.id;
      if (name.value === sent) name.value = "";
      name.focus();
    }
    if (answer?.chosen) name.value = answer.chosen;
    if (answer?.ok || answer?.error || answer?.chosen) typed();
  };

  function knownRow(player) {
    const take = () => {
      name.value = player.name;
      typed();
    };
    return button("line", take, nameAndSeat(player));
  }

  function draw() {
    const { details, entry_open: open } = link.view;
    const alike = matching(name.value.trim())?.slice(0, 4) ?? [];
    const player = details.players.find((each) => each.id === latest);
    fill(known, alike.length > 0 && [part("h3", "", say("known")), ...alike.map(knownRow)]);
    fill(ticket, player && [part("span", "", say("registered", { name: player.name })), part("b", "", player.where)]);
    fill(closed, !open && say("closed"));
    fill(own, ownActions(details.own));
    confirm.textContent = say("register", { price: details.price });
  }

  return { node: part("div", "stack", closed, ticket, form, own), draw };
}

function dealer() {
  const { table } = link.view.device;
  const [bell, status] = [button("bell", () => act({ do: "call_floor", table })), part("p", "quiet")];
  status.setAttribute("role", "status");
  let waited = false;

  function draw() {
    const { called, in_play: inPlay } = link.view.details;
    waited ||= Boolean(called);
    bell.disabled = Boolean(called) || !inPlay;
    bell.classList.toggle("rung", Boolean(called));
    fill(bell, say(called ? "called" : "call"), called && part("small", "", say("since", { time: called })));
    fill(status, inPlay ? waited && !called && say("answered") : say("notInPlay", { table }));
  }

  return { node: part("div", "stack dealer", part("h2", "", say("table", { table })), bell, status), draw };
}

function tick() {
  if (!link.view) return;
  const { clock, phase } = link.view;
  const seconds = Math.ceil(Math.max(clock.left_ms - (clock.running ? performance.now() - link.readAt : 0), 0) / 1000);
  const stopped = { registering: "registering", running: "paused" }[phase] ?? "over";
  byId("time").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  byId("level").textContent = clock.running ? `${clock.level} · ${clock.blinds}` : say(stopped);
  byId("level").classList.toggle("stopped", !clock.running);
}

let screen = null;
let drawn = "";

function update() {
  const { view } = link;
  byId("head").hidden = !view;
  fill(byId("offline"), isPaired() && !link.online && say("offline"));
  if (!view) {
    screen = null;
    const hint = part("p", "quiet", say(isPaired() ? "connecting" : "unpaired"));
    return fill(byId("screen"), part("div", "stack lone", part("h2", "", say("staff")), hint));
  }
  byId("device").textContent = view.device.name;
  byId("event").textContent = `${view.device.title} · ${view.event}`;
  tick();
  const showing = [view.version, view.buttons, view.clock.running, view.entry_open].join();
  if (!screen) {
    screen = { floor, desk, dealer }[view.device.role]();
    fill(byId("screen"), screen.node);
  } else if (showing === drawn) return;
  drawn = showing;
  screen.draw();
}

// A new code scanned into this tab changes only the fragment.
addEventListener("hashchange", () => location.hash && location.reload());
byId("note").onclick = () => tell("");
await loadWords();
document.title = say("staff");
tell(await pair(), true);
link.onChange = update;
follow();
setInterval(tick, 250);
