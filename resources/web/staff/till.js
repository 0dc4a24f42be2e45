// The device's own till: what should be in it, its float, cash in and out, its bookings and its closing.

import { button, field, fill, input, keyed, part, pickOne, say, screen, view } from "./frame.js";
import { form, results } from "./forms.js";

const amounts = (pairs) => part("dl", "booked", pairs.map(([title, value]) => [part("dt", "", title), part("dd", "", value)]));
const due = (amount) => part("div", "till-due", part("small", "", say("tillDue")), part("b", "", amount));
const moneyInput = (settings) => Object.assign(input({ inputMode: "decimal", maxLength: 40, ...settings }), { className: "chips" });

// A form's fields above its button. It goes back to the till once `command()` is booked. Enter leads on to the next
// field and at last to the button, so that a count is never closed by a stray key.
function booking(self, text, command, ...parts) {
  const confirm = button("confirm", async () => (await self.act(command()))?.ok && self.back(), text);
  const node = part("div", "stack till-form", parts, confirm);
  const stops = [...node.querySelectorAll("input"), confirm];
  self.live = true;
  node.onkeydown = (event) => {
    if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
    event.preventDefault();
    stops[stops.indexOf(event.target) + 1].focus();
  };
  queueMicrotask(() => stops[0].focus({ preventScroll: true }));
  return node;
}

// The button on a first screen that leads to the till. There is none while the event has one cash box.
export function tillButton(self) {
  const node = part("div", "stack");
  const line = (text) => button("line", () => self.open("till"), part("b", "", say("tillOwn")), part("span", "", text));
  self.follow("till_line", {}, (text) => keyed(node, text ? [text] : [], line));
  return node;
}

screen("till", (self) => {
  const node = part("div", "stack");
  self.live = true;
  self.follow("till", {}, (till) => {
    const to = (name, word, className = "") => button(className, () => self.open(name, till), say(word));
    self.title = till.title;
    fill(
      node,
      till.closed && part("div", "due stack tight", part("b", "", till.closed), part("span", "", say("tillSheet"))),
      part("div", "till-sums", due(till.due), amounts(till.cash), till.others.length > 0 && amounts(till.others)),
      to("till_bookings", "tillBookings"),
      to("till_float", "tillTakeFloat"),
      !till.closed && [to("till_move", "tillMove"), to("till_closing", "tillClosing", "confirm")],
    );
  });
  return node;
});

screen("till_float", (self, till) => {
  const amount = moneyInput({ value: till.float });
  self.title = say("tillFloat");
  return booking(self, say("tillRecordFloat"), () => ({ do: "take_float", amount: amount.value }), field(say("tillAmount"), amount));
});

screen("till_move", (self, { moves }) => {
  const [way, amount, reason] = [pickOne(moves, moves[0][0]), moneyInput(), input({ maxLength: 200 })];
  const command = () => ({ do: "move_cash", ...way.value, amount: amount.value, reason: reason.value });
  self.title = say("tillMoveTitle");
  return booking(self, say("tillBook"), command, way, field(say("tillAmount"), amount), field(say("tillReason"), reason));
});

screen("till_bookings", async (self) => {
  self.title = say("tillBookings");
  const rows = (await view("till_bookings", {})) ?? [];
  return rows.length ? results(rows) : part("p", "quiet", say("tillNothing"));
});

screen("till_closing", (self) => {
  const [counted, cashier, note] = [moneyInput({ oninput: () => count.typed() }), input({ maxLength: 80 }), input({ maxLength: 200 })];
  const [top, verdict, remark] = [part("div", "till-sums"), Object.assign(part("p", ""), { role: "status" }), part("small", "")];
  const count = form(self, "till_count", () => ({ counted: counted.value }), (found) => {
    fill(top, due(found.due), found.shares.length > 0 && amounts(found.shares));
    fill(verdict, found.verdict).className = `till-verdict ${found.differs ? "differs" : ""}`;
    fill(remark, found.remark);
  });
  const command = () => ({ do: "close_own_till", counted: counted.value, cashier: cashier.value, note: note.value });
  const fields = [field(say("tillCounted"), counted), verdict, field(say("tillCashier"), cashier), field(say("tillNote"), note)];
  self.title = say("tillClosingTitle");
  return booking(self, say("tillClose"), command, top, fields, remark);
});
