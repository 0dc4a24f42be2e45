// The floor's phone: calls, the clock, and the way from a table or a name to what can be done there.

import { button, felt, fill, keyed, overlay, part, playerLine, playerPicker, say, screen, view } from "./frame.js";
import { ownActions } from "./own.js";

const seated = (table) => say("seated", { count: table.seats.filter(Boolean).length, size: table.seats.length });

screen("floor", (self) => {
  const [due, rest] = [part("div", "stack tight"), part("div", "stack")];
  const toPlayer = (player) => self.open("player", { player: player.id });
  const search = playerPicker(self, toPlayer, { label: say("find"), onType: (typed) => (rest.hidden = Boolean(typed)) });
  const tile = (table) =>
    button("tile", () => self.open("table", { table: table.number }), part("b", "", say("table", { table: table.number })), part("small", "", seated(table)));
  self.onShow = (answer) => answer && search.clear();
  self.follow("details", {}, (details) => {
    const verb = details.running ? "pause" : "resume";
    fill(due, details.due.map((text) => part("p", "due", text)));
    fill(
      rest,
      part("div", "tiles", details.tables.map(tile)),
      !details.tables.length && part("p", "quiet", say(details.phase === "registering" ? "noTables" : "over")),
      details.players.filter((player) => !player.table).map((player) => playerLine(player, toPlayer)),
      details.phase === "running" && button("", () => self.act({ do: verb }), say(verb)),
      button("", () => self.open("log_ruling"), say("ruling")),
      ownActions(details.own),
    );
  });
  return [due, search, rest];
});

screen("table", (self, { table: number }) => {
  const node = part("div", "stack");
  self.title = say("table", { table: number });
  self.follow("felt", { table: number }, ({ table }) => {
    if (!table) return fill(node, part("p", "quiet", say("notInPlay", { table: number })));
    const drawn = felt(table, { onSeat: ({ player }) => self.open("player", { player: player.id }) });
    const ruling = button("", () => self.open("log_ruling", { table: number }), say("ruling"));
    fill(node, drawn, !table.known && part("p", "quiet", say("unknown")), ruling);
  });
  return node;
});

screen("player", (self, { player: id }) => {
  const node = part("div", "stack");
  self.follow("details", {}, (details) => {
    const player = details.players.find((each) => each.id === id);
    if (!player) return fill(node, part("p", "quiet", say("gone", { name: self.playerName })));
    self.title = self.playerName = player.name;
    const table = details.tables.find((each) => each.number === player.table);
    const setBlind = () => self.submit({ do: "set_blinds", table: table.number, big_blind: table.seats.indexOf(id) + 1 });
    const running = details.phase === "running";
    fill(
      node,
      part("p", "where", player.where),
      details.round?.out.some((each) => each.id === id) && part("p", "due", say("inRound")),
      running && button("grave", () => self.open("eliminate", { player: id }), say("out")),
      button("", () => self.open("move", { player: id }), say("move")),
      running && table && button("", setBlind, say("bigBlind")),
      button("", () => self.open("log_ruling", { table: player.table, player: id }), say("ruling")),
    );
  });
  return node;
});

screen("move", async (self, { player }) => {
  const who = await view("who", { player });
  if (!who) return [];
  self.title = say("moveTitle", who);
  let tables = [];
  const node = part("div", "stack");
  let to = null;

  function draw() {
    const drawn = tables.map((table) => {
      const onSeat = ({ seat }) => {
        to = { table: table.number, seat };
        draw();
      };
      return felt(table, { onSeat, enabled: (seat) => seat.free, chosen: ({ seat }) => to?.table === table.number && to.seat === seat });
    });
    const confirm = button("confirm", () => self.submit({ do: "seat", player, ...to }), to ? say("confirmMove", to) : say("pickSeat"));
    fill(node, tables.length ? [drawn, Object.assign(confirm, { disabled: !to })] : part("p", "quiet", say("noSeat")));
  }

  self.follow("free_tables", {}, (free) => {
    tables = free;
    draw();
  });
  return node;
});

overlay("answer_calls", (self) => {
  const node = Object.assign(part("div", "calls"), { ariaLive: "assertive" });
  const row = ({ table, since }) => {
    navigator.vibrate?.([200, 100, 200]);
    const words = part("div", "", part("b", "", say("calls", { table })), part("small", "", say("since", { time: since })));
    return part("div", "calling", words, button("", () => self.act({ do: "answer_call", table }), say("answer")));
  };
  self.follow("details", {}, ({ calls }) => keyed(node, calls, row));
  return node;
});
