// The floor's forms. Each holds on to the event as it was when it opened, and says so when it sends.
// Players go by name, since an undo can pass an id on to someone else while a form is open.

import { link, say } from "./staff.link.js";
import { act, button, choice, field, fill, input, nameAndSeat, part, tell } from "./staff.parts.js";

function form(done) {
  const self = {
    seen: link.view,
    async send(command, redraw) {
      const answer = await act(command, self.seen.version);
      if (answer?.ok) done(answer);
      else if (answer?.error) {
        self.seen = link.view;
        redraw?.();
      }
    },
  };
  return self;
}

const atTable = ({ details }, table) => details.players.filter((player) => player.table === table);
const toggle = (chosen, key) => chosen.delete(key) || chosen.add(key);

function options(players, chosen, changed) {
  const option = (player) => {
    const pick = () => {
      toggle(chosen, player.name);
      node.setAttribute("aria-pressed", chosen.has(player.name));
      changed?.();
    };
    const node = choice(chosen.has(player.name), pick, player.name);
    return node;
  };
  return part("div", "options", players.map(option));
}

// What is known of a player who is out in this round of hand for hand, and has no place yet.
export const outInRound = ({ details }, player) => details.round?.out.find((each) => each.id === player.id);

export function eliminating(first, done) {
  const sheet = form((answer) => done(answer.round && say("joined", { names: names(), round: answer.round })));
  const others = atTable(sheet.seen, first.table).filter((each) => each.id !== first.id && !outInRound(sheet.seen, each));
  const earlier = outInRound(sheet.seen, first);
  const [also, winners] = [new Set(), new Set(earlier?.by)];
  const stacks = new Map([first, ...others].map((player) => [player, input({ inputMode: "numeric" })]));
  stacks.get(first).value = earlier?.chips ?? "";
  const [chips, bounty] = [part("div", "stack"), part("div", "stack")];
  const confirm = button("confirm grave", submit);
  const out = () => [first, ...others.filter((player) => also.has(player.name))];
  const names = () => out().map((player) => player.name).join(", ");
  const chipsNeeded = () => also.size > 0 || Boolean(sheet.seen.details.round);
  // In a round the order has to take in the other tables, so it is left to the console.
  const orderOffered = () => also.size > 0 && !sheet.seen.details.round;
  const orders = new Map();

  function ordering(player) {
    const numbers = out().map((_, index) => {
      const pick = () => {
        orders.set(player, index + 1);
        numbers.forEach((node, at) => node.setAttribute("aria-pressed", at === index));
      };
      return choice(orders.get(player) === index + 1, pick, String(index + 1));
    });
    const node = part("div", "entry", part("span", "", player.name), part("div", "options three", numbers));
    return Object.assign(node, { role: "group", ariaLabel: say("orderOf", { name: player.name }) });
  }

  function draw() {
    const fields = out().map((player) => field(player.name, stacks.get(player)));
    const order = orderOffered() && [part("h3", "", say("order")), ...out().map(ordering)];
    fill(chips, chipsNeeded() && [part("h3", "", say("stack")), ...fields], order);
    for (const name of also) winners.delete(name);
    const left = others.filter((player) => !also.has(player.name));
    fill(bounty, sheet.seen.details.bounty && [part("h3", "", say("bounty")), options(left, winners)]);
    confirm.textContent = say(sheet.seen.details.round ? "confirmRound" : "confirmOut", { names: names() });
  }

  function submit() {
    const players = [];
    const ordered = orderOffered() && out().every((player) => orders.has(player));
    for (const player of out()) {
      const typed = stacks.get(player).value.trim();
      const counted = chipsNeeded() && (typed !== "" || !ordered);
      if (counted && !/^(\d{1,13}|\d{1,3}([.,'’ ]\d{3}){1,4})$/.test(typed)) {
        stacks.get(player).focus();
        return tell(say("badStack", { name: player.name }), true);
      }
      const stack = counted ? Number(typed.replace(/\D/g, "")) : null;
      players.push({ player: player.name, chips: stack, order: ordered ? orders.get(player) : null, by: [...winners] });
    }
    sheet.send({ do: "eliminate", players, join_round: true }, draw);
  }

  function startOrderAgain() {
    orders.clear();
    draw();
  }

  draw();
  const more = others.length > 1 && [part("h3", "", say("alsoOut")), options(others, also, startOrderAgain)];
  const who = part("div", "who", nameAndSeat(first));
  return { title: say("outTitle"), node: part("div", "stack", who, more, chips, bounty, confirm) };
}

export function moving(player, done) {
  const sheet = form(() => done());
  const node = part("div", "stack");

  function draw() {
    let to = null;
    const confirm = button("confirm", () => sheet.send({ do: "seat", player: player.name, ...to }, draw), say("pickSeat"));
    confirm.disabled = true;
    const option = (table, seat) => {
      const pick = () => {
        to = { table, seat };
        for (const each of node.querySelectorAll(".option")) each.setAttribute("aria-pressed", each === self);
        Object.assign(confirm, { disabled: false, textContent: say("confirmMove", to) });
      };
      const self = choice(false, pick, say("seat", { seat }));
      self.setAttribute("aria-label", `${say("table", { table })}, ${say("seat", { seat })}`);
      return self;
    };
    const count = (table) => table.seats.filter(Boolean).length;
    const open = sheet.seen.details.tables.filter((table) => table.free.length).sort((a, b) => count(a) - count(b));
    const groups = open.flatMap((table) => [
      part("h3", "", `${say("table", { table: table.number })} · ${seated(table)}`),
      part("div", "options three", table.free.map((seat) => option(table.number, seat))),
    ]);
    fill(node, open.length ? [...groups, confirm] : part("p", "quiet", say("noSeat")));
  }

  draw();
  return { title: say("moveTitle", { name: player.name }), node };
}

export function ruling(table, player, done) {
  const sheet = form(() => done());
  const text = input({ rows: 5, maxLength: 5000, spellcheck: true }, "textarea");
  const involved = new Set(player ? [player.name] : []);
  const here = table ? atTable(sheet.seen, table) : [player].filter(Boolean);
  const submit = () => sheet.send({ do: "record_ruling", text: text.value, table, players: [...involved] });
  const node = part(
    "div",
    "stack",
    field(say("rulingText"), text),
    here.length > 0 && [part("h3", "", say("involved")), options(here, involved)],
    button("confirm", submit, say("confirmRuling")),
  );
  return { title: [say("rulingTitle"), table && say("table", { table })].filter(Boolean).join(" · "), node };
}

export const seated = (table) => say("seated", { count: table.seats.filter(Boolean).length, size: table.seats.length });
