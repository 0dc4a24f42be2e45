// The head count, the tables at which it differs, and announcing the money without it.

import { button, chipsField, field, fill, input, keyed, nameAndSeat, part, playerPicker, say, screen, view } from "./frame.js";

screen("head_count", async (self) => {
  self.title = say("headsTitle");
  const start = await view("head_count");
  const [counts, list] = [new Map(), part("div", "heads")];

  function add(table, value = null) {
    if (!counts.has(table)) counts.set(table, list.appendChild(chipsField(say("table", { table }), { value })));
    return counts.get(table);
  }

  function addUnlisted() {
    if (unlisted.require() === null) return;
    add(unlisted.count).input.focus();
    unlisted.input.value = "";
  }

  async function compare() {
    if ([...counts.values()].some((count) => count.require() === null)) return;
    const answer = await self.act({ do: "head_count", tables: [...counts].map(([table, { count }]) => ({ table, players: count })) });
    if (!answer?.ok) return;
    if ((await view("head_count_differences"))?.tables.length) self.replace("head_count_differences");
    else self.done(answer);
  }

  for (const [table, players] of start?.tables ?? []) add(table, players);
  const unlisted = chipsField(say("headsUnlisted"));
  const another = part("div", "heads", unlisted, button("", addUnlisted, say("headsAdd")));
  return [part("p", "", say("headsHow")), list, another, button("confirm", compare, say("headsCompare"))];
});

screen("head_count_differences", (self) => {
  const [tables, foot] = [part("div", "stack"), part("div", "stack")];
  const move = (player) => self.open("move", { player: player.id });

  function missing(player) {
    // He went out in an earlier hand, and so not in this round of hand for hand.
    const out = () => self.open("eliminate", { player: player.id, join_round: false, stay: true });
    const remedies = [button("", out, say("roundOut")), button("", () => move(player), say("headsElsewhere"))];
    return Object.assign(part("div", "called-name", part("b", "", player.name), remedies), { role: "group", ariaLabel: player.name });
  }

  const surplus = (players) => [
    players.map((player) => part("div", "line", nameAndSeat(player))),
    playerPicker(self, move, { label: say("headsStranger") }),
    button("", () => self.open("reinstate"), say("headsReinstate")),
  ];

  function difference(each) {
    const names = each.missing ? each.players.map(missing) : surplus(each.players);
    return part("div", "stack", part("p", "warning", each.title), part("p", "", each.advice), names);
  }

  self.follow("head_count_differences", {}, (found) => {
    self.title = say(found.agrees ? "headsTitle" : "headsDiffer");
    keyed(tables, found.tables, difference);
    if (found.agrees) fill(foot, part("p", "due", found.agrees), button("confirm", () => self.done(), say("ok")));
    else fill(foot, button("", () => self.replace("head_count"), say("headsAgain")));
  });
  return [tables, foot];
});

screen("announce_uncounted", (self) => {
  const reason = input({ maxLength: 200, oninput: () => (confirm.disabled = !reason.value.trim()) });
  const confirm = button("confirm", () => self.submit({ do: "announce_money", reason: reason.value }), say("uncountedConfirm"));
  confirm.disabled = true;
  self.title = say("uncountedTitle");
  return [part("p", "", say("uncountedRisk")), field(say("uncountedReason"), reason), confirm];
});
