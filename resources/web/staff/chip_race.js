// The chip race, table by table.

import { ask, button, choice, field, fill, part, pickOne, say, screen, view } from "./frame.js";
import { draft, following, numberPad, seatRow, seatRows, tableTiles, tickOff } from "./table_walk.js";

const SUITS = { s: "♠", h: "♥", d: "♦", c: "♣" };
const rankText = (rank) => rank.replace("T", "10");
const coloured = (suit, text) => part("b", "hd".includes(suit) ? "race-red" : "", text);
const draftName = (table, old, to) => `race-${table}-${old}-${to}`;

screen("chip_race", (self, { table = null, old, to }) => (table === null ? raceTables(self) : raceAt(self, table, old, to)));

function raceTables(self) {
  const [chips, tiles, foot] = [part("div", "race-chips"), part("div", "tiles"), part("div", "stack")];
  const [old, to] = [part("select", ""), part("select", "")];
  const chosen = () => ({ old: Number(old.value), to: Number(to.value) });
  const look = following(self, "race_tables", (shown) => {
    if (!old.options.length) {
      for (const [box, usual] of [[old, shown.old], [to, shown.new]]) {
        fill(box, shown.chips.map(([chip, text]) => new Option(text, chip, false, chip === usual)));
        box.onchange = () => look({ new: chosen().to });
      }
      fill(chips, field(say("raceOld"), old), field(say("raceNew"), to));
      // From here on the list is about the chips in the boxes, even if the clock reaches another colour-up.
      look({ new: shown.new });
    }
    const open = (table) => self.open("chip_race", { table, ...chosen() });
    self.onShow = () => tableTiles(tiles, shown.tables, open, (table) => draftName(table, old.value, to.value));
    self.onShow();
    const leave = button("confirm", () => self.done(), say("ok"));
    fill(foot, shown.finished ? [part("p", "slab tone-good", shown.finished), leave] : tickOff(self, shown.tick_off));
  });
  self.title = say("raceTitle");
  self.live = true;
  look({});
  return [chips, tiles, foot];
}

// Asks for a rank and then a suit. The result is the card, or false.
function askCard(seat) {
  return ask(say("raceCard", { seat }), (answer) => {
    const suits = Object.entries(SUITS).map(([suit, sign]) =>
      Object.assign(button("", () => answer(ranks.value + suit), coloured(suit, sign)), { disabled: true }),
    );
    const offer = () => suits.forEach((each) => (each.disabled = false));
    const ranks = pickOne([..."AKQJT98765432"].map((rank) => [rank, rankText(rank)]), null, offer, "race-ranks");
    return [ranks, part("div", "race-suits", suits)];
  });
}

function raceAt(self, table, old, to) {
  const kept = draft(draftName(table, old, to));
  const held = kept.values; // by entry: count, last, card, and whether the laptop drew that card
  const [list, head] = [part("div", "stack tight"), part("p", "")];
  let [shown, rows, current, fresh] = [null, null, null, false];
  const question = () => ({
    table,
    old,
    new: to,
    held: Object.entries(held).map(([entry, { count, last, card }]) => ({ entry: Number(entry), count, last, card })),
  });

  const look = following(self, "race", (answer) => {
    if (!shown) current = answer.players[0]?.entry ?? null;
    else if (!answer.players.some(({ entry }) => entry === current)) current = null;
    [shown, fresh] = [answer, true];
    self.title = answer.title;
    draw();
  });

  function change(entry, fields) {
    if (entry === null) return;
    held[entry] = { ...held[entry], ...fields };
    kept.keep();
    fresh = false;
    draw();
    look(question());
  }

  function edit(changed) {
    // Cards that were drawn for the former counts are void. Those tapped in lie on the table, and stay.
    for (const each of Object.values(held)) if (each.drawn) Object.assign(each, { card: null, drawn: false });
    change(current, { count: Number(changed(String(held[current]?.count || ""))) });
  }

  function goTo(entry) {
    current = entry;
    draw();
  }

  function next() {
    if (!shown) return;
    goTo(shown.players[(shown.players.findIndex(({ entry }) => entry === current) + 1) % shown.players.length]?.entry ?? null);
    rows.get(current)?.firstChild.scrollIntoView({ block: "nearest" });
  }

  function makeRow(player) {
    const pick = async () => {
      const card = await askCard(player.seat);
      if (card) change(player.entry, { card, drawn: false });
    };
    const card = Object.assign(button("race-card", pick), { title: say("raceCard", { seat: player.seat }) });
    return part("div", "race-row", seatRow(player, () => goTo(player.entry)), card);
  }

  function draw() {
    rows = seatRows(list, shown.players, makeRow);
    for (const { entry, cards_due, result, wins } of shown.players) {
      const { count, last, card } = held[entry] ?? {};
      const [seat, cardButton] = rows.get(entry).children;
      const remark = [result, last && say("raceLast")].filter(Boolean).join(" · ");
      seat.set(remark, count && String(count)).setAttribute("aria-current", entry === current);
      fill(cardButton, card ? coloured(card[1], rankText(card[0]) + SUITS[card[1]]) : cards_due).disabled = !cards_due;
      rows.get(entry).classList.toggle("race-won", wins);
    }
    fill(head, shown.problem || shown.summary).className = shown.problem ? "tone-warning" : "";
    lastChips.setAttribute("aria-pressed", Boolean(held[current]?.last));
    deal.disabled = !fresh || !shown.players.some((player) => player.cards_due);
    // The command is the laptop's answer to what is typed, so it must be that to the latest digit.
    book.disabled = !fresh || !shown.command;
  }

  async function drawCards() {
    const asked = JSON.stringify(question());
    const dealt = await view("race_draw", question());
    if (asked === JSON.stringify(question())) for (const [entry, card] of dealt ?? []) change(entry, { card, drawn: true });
  }

  async function bookTable() {
    if (!(await self.act(shown.command))?.ok) return;
    kept.clear();
    self.back();
  }

  const lastChips = choice(false, () => change(current, { last: !held[current]?.last }), say("raceLast"));
  const deal = Object.assign(button("", drawCards, say("raceDraw")), { disabled: true });
  const book = Object.assign(button("", bookTable, say("raceBook")), { disabled: true });
  look(question());
  return [part("small", "", say("raceHint")), list, numberPad({ head, edit, next, main: book, extras: [lastChips, deal], longest: 3 })];
}
