// One table and one player, with what can be done there.

import { felt, fill, part, say, screen } from "./frame.js";
import { choiceButton, redrawing, remark } from "./still.js";

// Draws a table of `annotated_table` on a card, with its notes and the advised move.
export function annotatedFelt(table, options) {
  const drawn = felt(table, { ...options, note: (seat) => seat.note });
  for (const { seat, advised } of table.seats) drawn.querySelector(`[data-seat="${seat}"]`).classList.toggle("advised", advised);
  return part("div", `table-card ${table.concerned ? "concerned" : ""}`, drawn, part("small", "felt-notes", table.notes));
}

// Follows a table, and draws it with the seats that `onSeat` is told of. A change of players calms it.
function followTable(self, number, onSeat, heard) {
  const node = part("div", "stack");
  const sitting = redrawing(node, () => {});
  self.live = true;
  self.follow("floor_table", { table: number }, (found) => {
    sitting(found?.table.seats.map((seat) => seat.player?.id));
    fill(node, found ? annotatedFelt(found.table, { onSeat }) : remark(say("notInPlay", { table: number })));
    heard?.(found);
  });
  return node;
}

screen("table", (self, { table }) => {
  const buttons = part("div", "options table-choices");
  const stay = (commands) => self.act(commands);
  const draw = redrawing(buttons, (choices) => fill(buttons, choices.map((choice) => choiceButton(self, choice, "", stay))));
  const toPlayer = ({ player }) => self.open("player", { player: player.id });
  self.title = say("table", { table });
  return [followTable(self, table, toPlayer, (found) => draw(found?.choices ?? [])), buttons];
});

screen("big_blind", (self, { table }) => {
  const mark = async ({ seat }) => (await self.act({ do: "set_blinds", table, big_blind: seat }))?.ok && self.back();
  self.title = say("table", { table });
  return [part("p", "", say("tableTapBigBlind")), followTable(self, table, mark)];
});

screen("player", (self, { player }) => {
  const node = part("div", "stack tight");
  const draw = ({ name, where, remark, choices }) => {
    self.title = name;
    const buttons = choices.map((choice) => choiceButton(self, choice, "entry-point"));
    fill(node, part("p", "where", where), remark && part("p", "due", remark), buttons);
  };
  self.live = true;
  self.follow("floor_player", { player }, redrawing(node, draw));
  return node;
});
