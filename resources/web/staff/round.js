// Hand for hand: ticking off the tables, and the end of a round with its places.

import { ask, button, choice, fill, keyed, part, say, screen } from "./frame.js";
import { results } from "./forms.js";

screen("round", (self) => {
  const [about, tables, foot] = [part("p", ""), part("div", "stack tight"), part("div", "stack")];
  const confirm = button("confirm");

  async function tick({ table, done, out }) {
    const question = (answer) => [part("p", "", say("roundForgets", { names: out })), button("grave", () => answer(true), say("roundUntick"))];
    if (!out || (await ask(say("table", { table }), question))) self.act({ do: "table_done", table, done: !done });
  }

  function line(each) {
    const words = [part("b", "", say("table", each)), part("small", "", each.out ? `${say("isOut")}: ${each.out}` : each.state)];
    const out = button("", () => self.open("eliminate", { table: each.table, stay: true }), say("roundOut"));
    out.ariaLabel = say("roundOutAt", each);
    return part("div", "round-table", choice(each.done, () => tick(each), words), out);
  }

  self.live = true;
  self.follow("round", {}, (round) => {
    self.title = round.title;
    about.textContent = round.about;
    keyed(tables, round.tables ?? [], line);
    fill(foot, round.tables && button("", () => self.submit({ do: "hand_for_hand", on: false }), say("roundStop")));
    if (!round.tables) [confirm.textContent, confirm.onclick] = [say("roundStart"), () => self.act({ do: "hand_for_hand" })];
    else if (round.ask_first) [confirm.textContent, confirm.onclick] = [say("roundEndAsking"), () => self.open("end_round")];
    else [confirm.textContent, confirm.onclick] = [say("roundEnd"), () => self.act({ do: "end_round" })];
  });
  return [about, tables, confirm, foot];
});

screen("end_round", (self) => {
  const node = part("div", "stack");
  let [number, ending] = [null, 0];
  self.live = true;
  self.follow("end_round", {}, (round) => {
    // Someone else has ended it, and the same button must not end the next.
    if ((number ??= round.number) !== round.number) return ending || self.back();
    const row = (each) => ({ name: each.name, under: [each.where, each.chips].filter(Boolean).join(" · "), after: each.place, underAfter: each.prize });
    self.title = round.title;
    fill(
      node,
      round.places.length > 0 && results(round.places.map(row)),
      round.about && part("small", "", round.about),
      part("p", "due", round.outcome),
      round.not_ticked && part("p", "warning", round.not_ticked),
      round.order_needed
        ? button("confirm", () => self.open("eliminate", { whole_round: true, stay: true }), say("outCompare"))
        : button("confirm", end, say("roundEnd")),
    );
  });

  async function end() {
    ending += 1;
    const answer = await self.submit({ do: "end_round" });
    ending -= 1;
    if (answer?.error === "stale") self.replace("round");
  }
  return node;
});
