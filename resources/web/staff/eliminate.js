// Who is out in a hand, with the chips or the order of several, and who gets each bounty.

import { button, chipsField, choice, felt, fill, keyed, nameAndSeat, part, playerPicker, say, screen } from "./frame.js";
import { drawnOnce, form } from "./forms.js";
import { toggled, winnerButtons } from "./winners.js";

const group = (node, ariaLabel) => Object.assign(node, { role: "group", ariaLabel });

// One player's card. It is drawn once and then kept up to date, so that its field keeps the keyboard.
function outCard(first, { change, remove }) {
  let row = first;
  const stack = chipsField(say("outChips"), {
    value: row.chips,
    oninput: () => change({ chips: Number.isInteger(stack.count) ? stack.count : null }, true),
  });
  stack.input.ariaLabel = say("outChipsOf", row);
  const [who, result, wins, ante] = [part("div", "name"), part("div", "result"), part("p", "wins"), part("small", "ante")];
  const orders = group(part("div", "options orders"), say("outOrderOf", row));
  const winners = group(part("div", "options"), say("outByWhom", row));
  const drop = Object.assign(button("drop", remove, "×"), { ariaLabel: say("outRemove", row) });
  const ranking = part("div", "stack tight", stack, ante, part("small", "", say("outOrder")), orders);
  const bounty = part("div", "stack tight", part("small", "", say("outBy")), winners, wins);
  const node = part("div", "out-card stack", part("div", "top", who, result, drop), ranking, bounty);

  function draw(now, { orders: positions, ante: aboutTheAnte }, removable) {
    row = now;
    ante.textContent = aboutTheAnte;
    fill(who, nameAndSeat(row));
    fill(result, part("b", "", row.place), part("span", "", row.prize));
    [drop.hidden, ranking.hidden, bounty.hidden] = [!removable || row.fixed, !positions.length, !row.winners];
    const position = ([text, order, chosen]) => choice(chosen, () => change({ order: chosen ? null : order }), text);
    keyed(orders, positions.map((text, index) => [text, index + 1, row.order === index + 1]), position);
    if (row.winners) winnerButtons(winners, row, (id) => change(({ by }) => ({ by: toggled(by ?? row.by, id) })));
    wins.textContent = row.wins;
    wins.classList.toggle("open", !row.by.length);
  }

  const readable = () => ranking.hidden || !Number.isNaN(stack.count) || stack.require() !== null;
  return { node, ranking, draw, readable };
}

// `players` and `join_round` are as in the command. With `stay`, the screen that opened this one is shown afterwards.
screen("eliminate", (self, { player, table, players = [], join_round = true, whole_round = false, stay = false }) => {
  const reported = players.map(({ by, ...rest }) => ({ ...rest, by: by?.length ? by : undefined }));
  const typed = new Map((player == null ? reported : [{ player }]).map((each) => [each.player, each]));
  const cards = new Map();
  let choosing = typed.size === 0 && !whole_round;

  const [room, list, notes] = [part("div", "stack"), part("div", "stack"), part("div", "stack")];
  const picker = playerPicker(self, (found) => pick(found.id, true), { label: say("outElsewhere") });
  const chooser = part("div", "stack", room, picker);
  const confirm = button("confirm grave sticky", submit);
  const hand = form(self, "eliminating", () => ({ players: [...typed.values()], table, join_round, whole_round }), draw);

  function pick(id, searched) {
    if (searched) picker.clear();
    if (searched || !typed.delete(id)) typed.set(id, typed.get(id) ?? { player: id });
    // With one more or one less, the order is open again.
    for (const each of typed.values()) each.order = null;
    hand.ask();
  }

  function cardOf(row) {
    const change = (fields, typing) => {
      const known = typed.get(row.id) ?? { player: row.id };
      typed.set(row.id, { ...known, ...(fields instanceof Function ? fields(known) : fields) });
      (typing ? hand.typed : hand.ask)();
    };
    if (!cards.has(row.id)) cards.set(row.id, outCard(row, { change, remove: () => pick(row.id) }));
    return cards.get(row.id);
  }

  function drawRoom(view) {
    table ??= view.table?.number;
    const tile = (number) => button("tile", () => ((table = number), hand.ask()), say("table", { table: number }));
    const drawn = { onSeat: (seat) => pick(seat.player.id), chosen: (seat) => typed.has(seat.player.id) };
    chooser.hidden = !choosing;
    picker.input.placeholder = picker.input.ariaLabel = say(view.table ? "outElsewhere" : "findPlayer");
    drawnOnce(room, [view.table, view.tables, [...typed.keys()]], () =>
      view.table ? [part("small", "", say("outWho")), felt(view.table, drawn)] : part("div", "tiles", view.tables.map(tile)),
    );
  }

  function draw(view) {
    self.title = whole_round ? say("outCompare") : view.title;
    choosing ||= view.rows.length === 0;
    drawRoom(view);
    for (const id of cards.keys()) if (!view.rows.some((row) => row.id === id)) cards.delete(id);
    for (const row of view.rows) cardOf(row).draw(row, view, choosing || view.rows.length > 1);
    keyed(list, [...cards.keys()], (id) => cards.get(id).node);
    const more = () => ((choosing = true), draw(view), scrollTo(0, 0));
    fill(
      notes,
      [view.problem, view.ending].map((text) => text && part("p", "warning", text)),
      view.rows.length > 0 && view.how && part("small", "", view.how),
      !choosing && !whole_round && button("", more, say("outMore")),
      view.rebuy && button("", () => self.open("sell", { player: view.rows[0].id, by: view.rows[0].by }), say("outRebuy")),
    );
    confirm.hidden = view.rows.length === 0;
    confirm.textContent = whole_round ? say("outContinue") : view.confirm;
  }

  async function submit() {
    if (![...cards.values()].every((card) => card.readable())) return;
    const command = await hand.command();
    const answer = command && (await self.act(command));
    // What the refusal asks for lies below the drawn table, out of sight.
    if (answer?.error === "chips_needed") cards.values().next().value?.ranking.scrollIntoView({ block: "center" });
    if (!answer?.ok) return;
    if (stay && !answer.winner) self.back();
    else self.done(answer);
  }

  return [chooser, list, notes, confirm];
});

screen("knockout", (self, { entry, life }) => {
  let by;
  const [who, winners, notes] = [part("div", "who"), part("div", "options"), part("div", "stack")];
  const picker = playerPicker(self, (found) => (picker.clear(), choose(found.id)), { playing: false, label: say("outElsewhere") });
  const confirm = button("confirm", async () => {
    const command = await bounty.command();
    if (command) self.submit(command);
  });
  const bounty = form(self, "knockout", () => ({ entry, life, by }), (view) => {
    [by, self.title] = [view.by, view.title];
    fill(who, nameAndSeat(view));
    winnerButtons(winners, view, choose);
    fill(notes, part("p", by.length ? "wins" : "wins open", view.wins), view.problem && part("p", "warning", view.problem));
    confirm.disabled = !view.command;
  });

  function choose(id) {
    by = toggled(by ?? [], id);
    bounty.ask();
  }

  return [who, winners, picker, notes, fill(confirm, say("knockoutConfirm"))];
});
