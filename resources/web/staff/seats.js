// Seats given by hand: a move, the seat cards, the waiting list, and the tables of the room.

import { button, felt, field, fill, input, keyed, part, playerLine, say, screen, view } from "./frame.js";
import { choiceButton, redrawing, remark } from "./still.js";

// Two fields for a seat. `seat()` gives what is typed, with null for what is no number.
function seatFields(oninput) {
  const [table, seat] = [4, 2].map((maxLength) => input({ inputMode: "numeric", maxLength, oninput }));
  const read = ({ value }) => (/^\d+$/.test(value.trim()) && Number(value)) || null;
  return Object.assign(part("div", "options", field(say("seatsTable"), table), field(say("seatsSeat"), seat)), {
    seat: () => ({ table: read(table), seat: read(seat) }),
    show: (to) => ([table.value, seat.value] = [to.table, to.seat]),
    begin: () => table.focus(),
  });
}

screen("move", async (self, { player }) => {
  const who = await view("who", { player });
  if (!who) return [];
  const [tables, fields] = [part("div", "stack"), seatFields(typed)];
  const confirm = button("confirm", () => self.submit({ do: "seat", player, ...fields.seat() }));
  const calmed = redrawing(tables, () => {});
  let [offer, end] = [{ tables: [] }, null];

  function draw() {
    const to = fields.seat();
    const drawn = offer.tables.map((table) => {
      const onSeat = ({ seat }) => draw(fields.show({ table: table.number, seat }));
      return felt(table, { onSeat, enabled: (seat) => seat.free, chosen: ({ seat }) => to.table === table.number && to.seat === seat });
    });
    fill(tables, drawn, remark(offer.remark));
    confirm.disabled = !(to.table && to.seat);
    confirm.textContent = confirm.disabled ? say("pickSeat") : say("confirmMove", to);
  }

  function typed() {
    end?.();
    end = self.follow("open_seats", { table: fields.seat().table }, (latest) => {
      calmed(latest.tables.map((table) => table.number));
      offer = latest;
      draw();
    });
    draw();
  }

  self.title = say("moveTitle", who);
  typed();
  return [part("p", "where", who.where), fields, tables, confirm];
});

function followUnseated(self, hint, onPick, onNone) {
  const [list, rest] = [part("div", "stack tight"), part("div", "stack")];
  const draw = (unseated) => {
    keyed(list, unseated.players, (player) => playerLine(player, onPick));
    fill(rest, remark(unseated.players.length ? unseated.rest : say("seatsAllSeated")));
    if (!unseated.players.length) onNone?.();
  };
  self.live = true;
  self.follow("unseated", {}, redrawing(list, draw));
  return [part("p", "", hint), list, rest];
}

screen("waiting_list", (self) => {
  self.title = say("seatsWaiting");
  return followUnseated(self, say("seatsInOrder"), (player) => self.open("move", { player: player.id }));
});

screen("seat_cards", (self) => {
  const ok = Object.assign(button("confirm", () => self.done(), say("ok")), { hidden: true });
  const toCard = ({ id, name }) => self.open("seat_card", { player: id, name });
  self.title = say("seatsCards");
  return [followUnseated(self, say("seatsWhoDrew"), toCard, () => (ok.hidden = false)), ok];
});

screen("seat_card", (self, { player, name }) => {
  const fields = seatFields(() => (confirm.disabled = Object.values(fields.seat()).includes(null)));
  const confirm = Object.assign(part("button", "confirm", say("seatsSeatHim")), { disabled: true });
  const form = part("form", "stack", fields, confirm);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if ((await self.act({ do: "seat", player, ...fields.seat() }))?.ok) self.back();
  };
  self.title = name;
  queueMicrotask(fields.begin);
  return form;
});

screen("venue_plan", (self) => {
  const lines = part("div", "stack");
  const draw = (plan) => fill(lines, part("b", "", plan.summary), plan.lines.map((line) => part("p", "", line)));
  Object.assign(self, { live: true, title: say("seatsPlan") });
  self.follow("venue_plan", {}, draw);
  return lines;
});

screen("room", (self) => {
  const [summary, add] = [part("p", ""), part("div", "stack")];
  const numbers = input({ placeholder: say("seatsNumbersLike"), maxLength: 500, oninput: () => (set.disabled = false) });
  const set = Object.assign(button("", () => self.submit({ do: "type_room", numbers: numbers.value }), say("seatsSetNumbers")), { disabled: true });
  const draw = (room) => {
    summary.textContent = room.summary;
    fill(add, room.add && choiceButton(self, room.add, "main"), room.plan && choiceButton(self, room.plan));
    if (set.disabled) numbers.value = room.numbers;
  };
  Object.assign(self, { live: true, title: say("seatsRoom") });
  self.follow("room", {}, redrawing(add, draw));
  return [summary, add, field(say("seatsNumbers"), numbers), set];
});
