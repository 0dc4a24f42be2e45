// Chip counts table by table, bagging at the end of a day, and the draw for the next.

import { ask, button, choice, figure, fill, part, say, screen, view } from "./frame.js";
import { draft, figures, following, numberPad, seatRow, seatRows, tableTiles } from "./table_walk.js";

const sums = (totals) => [
  figures(["countCounted", totals.counted], ["countInPlay", totals.in_play], ["countGap", totals.gap]),
  part("p", `tone-${totals.verdict_tone}`, totals.verdict),
];
const withAge = (totals) => [sums(totals), part("small", "", part("span", `tone-${totals.age_tone}`, totals.age))];

screen("counts", (self, { table = null }) => {
  self.live = true;
  return table === null ? countTables(self) : countAt(self, table);
});

function countTables(self) {
  const [tiles, totals, foot] = [part("div", "tiles"), part("div", "slab totals"), part("div", "stack")];
  self.title = say("countTitle");
  self.follow("count_tables", {}, (shown) => {
    self.onShow = () => tableTiles(tiles, shown.tables, (table) => self.open("counts", { table }), (table) => `counts-${table}`);
    self.onShow();
    fill(totals, withAge(shown.totals));
    fill(
      foot,
      shown.can_end_day && button("", () => (self.args.bagging ? self.back() : self.open("end_day")), say("dayEnd")),
      shown.anew && button("", () => self.act(shown.anew), say("countAnew")),
    );
  });
  return [tiles, totals, foot];
}

// The rows and the pad for typing the stacks of `show(players)`. `save(holdings)` gives the laptop's answer.
function stackPad(self, { name, label, save }) {
  const typed = draft(name);
  const [list, head] = [part("div", "stack tight"), part("div", "", figures(["countCounted", "–"]), part("p", ""))];
  const addUp = following(self, "count_totals", (totals) => fill(head, sums(totals)));
  let [players, rows, current] = [[], null, null];
  const entered = () => players.filter(({ entry }) => typed.values[entry]).map((each) => ({ ...each, chips: Number(typed.values[each.entry]) }));

  function draw() {
    rows = seatRows(list, players, (player) => seatRow(player, () => goTo(player.entry)));
    for (const { entry, last } of players) {
      rows.get(entry).set(last, typed.values[entry] && figure(typed.values[entry])).setAttribute("aria-current", entry === current);
    }
    main.disabled = !entered().length;
  }

  function goTo(entry) {
    current = entry;
    draw();
  }

  function changed() {
    draw();
    addUp({ typed: entered().map(({ entry, chips }) => [entry, chips]) });
  }

  function edit(change) {
    if (current === null) return;
    typed.values[current] = change(typed.values[current] ?? "");
    if (!typed.values[current]) delete typed.values[current];
    typed.keep();
    changed();
  }

  function next() {
    goTo(players[(players.findIndex(({ entry }) => entry === current) + 1) % players.length]?.entry ?? null);
    rows.get(current)?.scrollIntoView({ block: "nearest" });
  }

  async function send() {
    const sent = entered();
    const answer = await save(sent.map(({ id, chips }) => ({ player: id, chips })));
    if (!answer?.ok) return;
    // A figure that was changed while the answer was on its way is not saved yet.
    const changedSince = entered().filter(({ entry, chips }) => !sent.some((each) => each.entry === entry && each.chips === chips));
    typed.clear();
    for (const { entry, chips } of changedSince) typed.values[entry] = String(chips);
    typed.keep();
    if (answer.winner) self.done(answer);
    else if (typed.isEmpty()) self.back();
    else changed();
  }

  function show(seated) {
    const first = !rows;
    players = seated;
    if (first) current = (players.find(({ entry, due }) => due && !typed.values[entry]) ?? players[0])?.entry ?? null;
    // If the player has left the table, the next digit must not go to somebody else.
    else if (!players.some(({ entry }) => entry === current)) current = null;
    changed();
  }

  const main = Object.assign(button("", send, label), { disabled: true });
  return { show, nodes: [list, numberPad({ head, edit, next, main, extras: ["00", "000"], longest: 13 })] };
}

function countAt(self, table) {
  const pad = stackPad(self, { name: `counts-${table}`, label: say("countSave"), save: (players) => self.act({ do: "count_chips", players }) });
  self.follow("counts", { table }, ({ title, players }) => {
    self.title = `${say("countTitle")} · ${title}`;
    pad.show(players);
  });
  return pad.nodes;
}

screen("end_day", (self) => {
  const node = part("div", "stack");
  let accepted = null; // the doubt and the figures that were ticked
  self.live = true;
  self.follow("end_day", {}, function draw(shown) {
    const doubt = JSON.stringify([shown.doubt, shown.totals.counted, shown.totals.in_play]);
    const tick = () => {
      accepted = accepted === doubt ? null : doubt;
      draw(shown);
    };
    const bag = button("confirm", () => self.submit({ do: "end_day" }), say("dayBag"));
    bag.disabled = Boolean(shown.problem) || (Boolean(shown.doubt) && accepted !== doubt);
    self.title = shown.title;
    fill(
      node,
      part("p", "", shown.hint),
      Object.assign(button("", () => self.act({ do: "pause" }), say(shown.running ? "dayPause" : "paused")), { disabled: !shown.running }),
      button("", () => self.open("counts", { bagging: true }), say("countEnter")),
      part("div", "slab totals", withAge(shown.totals)),
      shown.problem ? part("p", "tone-muted", shown.problem) : shown.doubt && choice(accepted === doubt, tick, shown.doubt),
      bag,
    );
  });
  return node;
});

screen("day_draw", (self) => {
  const [words, tiles, foot] = [part("div", "slab"), part("div", "tiles"), part("div", "stack")];
  self.live = true;
  self.follow("day_draw", {}, (shown) => {
    self.title = shown.title;
    fill(words, shown.button && part("b", "", shown.button), part("p", "", shown.hint));
    tableTiles(tiles, shown.tables, (table) => self.open("bags", { table }));
    fill(
      foot,
      shown.open && button("", () => self.act({ do: "open_day", draw_only: true }), say("dayDrawAgain")),
      shown.open && button("confirm", () => self.act({ do: "open_day" }), shown.open),
    );
  });
  return [words, tiles, foot];
});

screen("bags", (self, { table }) => {
  const list = part("div", "stack tight");
  self.follow("bags", { table }, ({ title, players }) => {
    self.title = title;
    fill(list, players.map((player) => seatRow(player).set("", player.chips)));
  });
  return list;
});
