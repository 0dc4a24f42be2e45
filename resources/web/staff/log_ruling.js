// A ruling in the floor-man's own words: by itself, or in place of the app's answer.

import { button, field, fill, input, part, pickMany, playerPicker, reloaded, say, screen, view } from "./frame.js";
import { drafts, keep, line, titled } from "./ruling_parts.js";

// Words that are in the log must not be offered for logging again.
reloaded.addEventListener("done", ({ detail: [command] }) => {
  if (command.do !== "record_ruling" || !command.text) return;
  for (const [key, draft] of Object.entries(drafts())) if (draft.text === command.text) keep(delete drafts()[key]);
});

// A box for the decision, whose words are kept in the draft.
function decision(title, draft) {
  const oninput = () => keep((draft.text = box.value));
  const box = input({ rows: 4, maxLength: 5000, spellcheck: true, value: draft.text ?? "", oninput }, "textarea");
  return field(title, box);
}

function ruleChoice(rules, draft) {
  const text = part("small", "");
  const options = [{ rule: "", title: "–" }, ...rules].map((each) => new Option(each.title, each.rule));
  const select = Object.assign(part("select", "", options), { value: draft.rule ?? "" });
  select.onchange = () => {
    keep((draft.rule = select.value));
    text.textContent = rules.find((each) => each.rule === select.value)?.text ?? "";
  };
  select.onchange();
  return [field(say("rulingRule"), select), text];
}

screen("log_ruling", async (self, { table = null, player = null }) => {
  const asked = [view("house_rules"), table && view("felt", { table }), player && view("who", { player })];
  const [rules, drawn, who] = await Promise.all(asked);
  const key = `words ${table} ${player}`;
  const draft = (drafts()[key] ??= { players: who ? [{ id: who.id, name: who.name }] : [] });
  const seated = drawn?.table?.seats.flatMap((seat) => seat.player ?? []) ?? [];
  const names = new Map([...seated, ...draft.players].map((each) => [each.id, each.name]));
  const involved = new Set(draft.players.map((each) => each.id));
  const ticks = part("div", "stack");
  const note = () => keep((draft.players = [...involved].map((id) => ({ id, name: names.get(id) }))));
  const draw = () => fill(ticks, names.size > 0 && pickMany([...names], involved, note));
  self.title = titled(say("rulingTitle"), table);

  function add({ id, name }) {
    names.set(id, name);
    involved.add(id);
    picker.clear();
    note();
    draw();
  }

  async function submit() {
    const ruling = { do: "record_ruling", text: draft.text ?? "", table, players: [...involved], rule: draft.rule || null };
    if ((await self.submit(ruling))?.ok) keep(delete drafts()[key]);
  }

  const picker = playerPicker(self, add, { playing: false, label: say("rulingAddPlayer"), most: 6 });
  draw();
  return [
    decision(say("rulingText"), draft),
    part("h3", "", say("involved")),
    ticks,
    picker,
    ruleChoice(rules ?? [], draft),
    button("confirm", submit, say("confirmRuling")),
  ];
});

screen("rule_otherwise", (self, { answer, draft }) => {
  self.title = say("rulingOtherwiseTitle");
  self.live = true;

  async function submit() {
    if ((await self.submit({ ...answer.otherwise, text: draft.text ?? "" }))?.ok) keep((draft.done = true));
  }

  return [
    line("due", say("rulingAdvice", { advice: answer.sentence })),
    decision(say("rulingDecision"), draft),
    button("confirm", submit, say("confirmRuling")),
  ];
});
