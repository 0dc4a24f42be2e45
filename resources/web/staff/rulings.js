// The ruling desk's first screen: the tool, the table, and the players whom the dispute is about.

import { button, chipsField, felt, fill, keyed, part, say, screen } from "./frame.js";
import { newBet } from "./call_or_raise.js";
import { ruleSearch } from "./rule_book.js";
import { drafts, feltAsItWas, following, keep, line, titled } from "./ruling_parts.js";
import { newShowdown, toggleSeat } from "./who_wins.js";

const TOOLS = { who_wins: "rulingWhoWins", call_or_raise: "rulingCallOrRaise", rule_book: "rulingBook" };
const MOST_LISTED = 30;
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// The tables in play, and those that have a dispute begun. Among many, the number is typed.
function tableChoice(self, onTable) {
  const [list, note] = [part("div", "segments tables"), part("div", "stack")];
  const number = chipsField(say("rulingTableNumber"), { oninput: draw });
  let all = [];

  function draw() {
    const shown = all.filter((table) => String(table).startsWith(number.count ?? "")).slice(0, MOST_LISTED);
    keyed(list, shown, (table) => button("", () => onTable(table), say("table", { table })));
  }

  number.hidden = true;
  const end = self.follow("ruling_tables", {}, ({ tables }) => {
    const begun = Object.values(drafts()).flatMap((draft) => draft.table?.dispute.table ?? []);
    all = [...new Set([...tables, ...begun])].sort((one, other) => one - other);
    number.hidden = all.length <= MOST_LISTED;
    fill(note, !all.length && line("quiet", say("rulingNoTables")));
    if (all.length === 1) onTable(all[0]);
    else draw();
  });
  return Object.assign(part("div", "stack", part("h3", "", say("rulingWhichTable")), number, list, note), { end });
}

screen("rulings", (self, { table = null }) => {
  const [bar, body] = [part("nav", "segments"), part("div", "stack")];
  const follow = following(self);
  let [tool, now, book, choice] = ["who_wins", undefined, null, null];
  for (const [key, draft] of Object.entries(drafts())) if (draft.done) delete drafts()[key];

  function take(number) {
    table = number;
    choice?.end();
    follow("ruling_table", { table }, (view) => {
      now = view;
      if (tool !== "rule_book") draw();
    });
    draw();
  }

  function draw() {
    keep();
    self.title = titled(say("rulingDesk"), table);
    const choose = (name) => () => draw((tool = name));
    const tab = ([name, word]) =>
      Object.assign(button("", choose(name), say(word)), { ariaCurrent: name === tool ? "page" : null });
    fill(bar, Object.entries(TOOLS).map(tab));
    const shown = tool === "rule_book" ? (book ??= ruleSearch(self, () => table)) : table ? players() : choice;
    if (shown !== body.firstChild) fill(body, shown);
  }

  function players() {
    const key = `${tool} ${table}`;
    const draft = drafts()[key];
    const asked = draft?.table ?? now;
    if (!asked) return now === null && line("quiet", say("notInPlay", { table }));
    const unchanged = (...facts) => facts.every((name) => same(asked.dispute[name], now?.dispute[name]));
    const drawn = (options) => (unchanged("players", "positions") ? felt(now.felt, options) : feltAsItWas(asked, options));
    const afresh = Object.assign(button("", () => draw(delete drafts()[key]), say("rulingAfresh")), { disabled: !draft });
    const changed = !unchanged("players", "blinds");
    const blinds = changed ? line("warning", `${asked.blinds} · ${say("rulingChanged")}`) : line("quiet", asked.blinds);

    if (tool === "call_or_raise") {
      const onSeat = ({ seat }) => {
        // Another player faces the same street, but has pushed and said nothing yet.
        if (draft?.bet.seat !== seat) drafts()[key] = newBet(asked, seat, draft?.bet);
        self.open(tool, { draft: drafts()[key] });
      };
      const chosen = ({ seat }) => seat === draft?.bet.seat;
      return [part("h3", "", say("rulingWhichPlayer")), drawn({ onSeat, chosen }), blinds, part("div", "pad bar", afresh)];
    }
    const onSeat = ({ seat }) => {
      toggleSeat((drafts()[key] ??= newShowdown(now)), seat);
      if (!drafts()[key].stakes.length && !drafts()[key].board.some(Boolean)) delete drafts()[key];
      draw();
    };
    const chosen = ({ seat }) => draft?.stakes.some((stake) => stake.seat === seat);
    const next = button("confirm", () => self.open(tool, { draft }), say("rulingToCards"));
    next.disabled = !(draft?.stakes.length > 1);
    return [part("h3", "", say("rulingWhoIsIn")), drawn({ onSeat, chosen }), blinds, part("div", "pad bar", afresh, next)];
  }

  if (table) take(table);
  else draw((choice = tableChoice(self, take)));
  self.onShow = draw;
  return part("div", "stack dispute", bar, body, button("", () => self.open("log_ruling", { table }), say("ruling")));
});
