// "Find my seat", and the notice when that seat changes.
import { el, fill, live, money, number, remember, remembered, t } from "./base.js";
import { byId, hint, patiently, rowsAt } from "./lists.js";

// { event, id, seat }. The seat is the last one acknowledged, so a move is still told after a reload.
let me = remembered("me"), drawn = "";

function where(player) {
  const seat = player.table && t("Table {table}, seat {seat}", player);
  if (player.day) return t(seat ? "Day {day}: {seat}" : "Day {day}: no seat drawn yet", { day: player.day, seat });
  if (seat) return seat;
  if (player.place) return player.place === 1 ? t("Winner") : t("Out in place {place}", { place: number(player.place) });
  return t(player.waiting ? "Waiting for a seat" : "Not registered");
}

function keep(player) {
  me = player && { event: live.view.event, id: player.id, seat: [player.table, player.seat] };
  remember("me", me);
}

function choose(player) {
  keep(player);
  live.follow(player && player.id);
  live.player = player;
  byId("who").value = "";
  fill(byId("matches"));
  drawSeat();
  (player ? byId("mine").querySelector("button") : byId("who")).focus();
}

export const search = patiently(async () => {
  const query = byId("who").value.trim();
  const { rows } = query ? await rowsAt(`/api/players?q=${encodeURIComponent(query)}`) : { rows: [] };
  fill(byId("matches"),
    rows.map((player) => el("button", { onclick: () => choose(player) },
      el("span", {}, player.name), el("span", {}, where(player)))),
    query && hint(rows.length
      ? "Tap your name to be told when your seat changes."
      : "Nobody of that name is registered. Try the first name alone."));
});

export function drawSeat() {
  if (me && me.event !== live.view.event) {
    keep(null);
    live.follow(null);
  }
  const player = me && live.player;
  if (drawn === (drawn = JSON.stringify([me, player]))) return;
  byId("finder").hidden = Boolean(player);
  byId("mine").hidden = !player;
  fill(byId("moved"));
  if (!player) return;
  fill(byId("mine"),
    el("div", {}, el("h2", {}, player.name), el("button", { onclick: () => choose(null) }, t("Someone else"))),
    el("strong", {}, where(player)),
    player.prize > 0 && el("strong", {}, money(player.prize)),
    !player.place && hint("Keep this page open to be told when your seat changes."));
  const [table, seat] = me.seat;
  if (!player.table || (player.table === table && player.seat === seat)) return;
  fill(byId("moved"),
    el("h2", {}, t("Your seat has changed")),
    el("strong", {}, where(player)),
    table && el("div", {}, t("Before: {seat}", { seat: where({ table, seat }) })),
    el("button", { onclick: () => (keep(player), drawSeat()) }, t("OK")));
  navigator.vibrate?.([300, 150, 300]);
}

byId("who").placeholder = t("Type your name");
byId("who").addEventListener("input", search);
if (me) live.follow(me.id);
