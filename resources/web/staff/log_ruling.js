// A ruling in the floor-man's own words.

import { button, field, input, part, pickMany, say, screen, view } from "./frame.js";

screen("log_ruling", async (self, { table = null, player = null }) => {
  self.title = [say("rulingTitle"), table && say("table", { table })].filter(Boolean).join(" · ");
  const text = input({ rows: 5, maxLength: 5000, spellcheck: true }, "textarea");
  const involved = new Set(player ? [player] : []);
  const here = (await view("details")).players.filter((each) => (table ? each.table === table : each.id === player));
  const submit = () => self.submit({ do: "record_ruling", text: text.value, table, players: [...involved] });
  return [
    field(say("rulingText"), text),
    here.length > 0 && [part("h3", "", say("involved")), pickMany(here.map((each) => [each.id, each.name]), involved)],
    button("confirm", submit, say("confirmRuling")),
  ];
});
