// The players' page: its tabs, kept live.
import { connect, el, fill, live, write } from "./base.js";
import "./face.js";
import { byId, lists } from "./lists.js";
import { season } from "./season.js";
import { drawSeat, search } from "./seat.js";

const tabs = { clock: search, ...lists, season };
let tab = "clock", drawn = "", offered = "", opening, shortNames;

// Only the open tab is loaded, and only when the event has changed.
function drawTab(clock) {
  const { event, version, edition } = live.view, link = document.querySelector('nav [href="#season"]');
  link.hidden = !live.view.season;
  link.parentNode.classList.toggle("six", !link.hidden);
  if (link.hidden && tab === "season") return location.replace("#clock");
  // Surnames go at once, also from the tabs that are closed.
  if (shortNames !== (shortNames = live.view.short_names)) {
    for (const id of ["tab-standings", "tab-prizes", "matches", "season-rows"]) fill(byId(id));
  }
  if (drawn !== (drawn = [tab, event, version, edition, tab === "levels" && clock.row, tab === "season" && live.player?.name].join())) tabs[tab]();
  if (opening && tab === "levels") byId("tab-levels").querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  opening = false;
}

function drawEvents() {
  if (offered === (offered = JSON.stringify([live.events, live.view.event_id]))) return;
  fill(byId("events"), live.events.map(({ id, label, colour }) => {
    const link = el("a", { href: `?event=${id}`, "aria-current": id === live.view.event_id && "page" }, label);
    link.style.setProperty("--event", colour);
    return link;
  }));
  search();
}

function turn() {
  tab = Object.keys(tabs).find((name) => location.hash === `#${name}`) || "clock";
  for (const name of Object.keys(tabs)) {
    byId(`tab-${name}`).hidden = name !== tab;
    const link = document.querySelector(`nav [href="#${name}"]`);
    if (name === tab) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  byId("small-clock").hidden = tab === "clock";
  scrollTo(0, 0);
  opening = true;
  if (live.clock()) drawTab(live.clock());
}

addEventListener("hashchange", turn);
turn();
connect(drawEvents);
connect(drawSeat, (clock) => {
  const face = live.face(clock);
  document.body.className = live.view.phase;
  write("small-level", face.heading);
  write("small-note", face.note);
  write("small-time", face.time);
  drawTab(clock);
});
