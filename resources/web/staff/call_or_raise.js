// Call or raise? The bets so far, then the chips that were pushed and the words said. The laptop gives the answer.

import { ask, button, choice, figure, fill, link, part, pickOne, say, screen } from "./frame.js";
import { askAmount, fact, feltAsItWas, following, line, logBar, named, questionCard, steps, verdict, waiting } from "./ruling_parts.js";

const STREETS = ["preflop", "flop", "turn", "river"];
const MOST_PUSHED = 200;

export const newBet = (table, seat, { big_blind = table.dispute.blinds.big, street = "preflop", actions = [] } = {}) => ({
  table,
  step: "before",
  bet: { big_blind, street, seat, actions, chips: [], say: null, amount: null, last_chips: false },
  inFront: null,
  posted: null,
});

const asked = (draft, bet) => ({ dispute: draft.table.dispute, bet, in_front: draft.inFront, posted: draft.posted });
const onward = (flow, step, title) => part("div", "pad bar", button("confirm", () => flow.go(step), title));

function beforeStep(draft, flow) {
  const { bet, table } = draft;
  // What was said about a blind held for the street as it was.
  const change = (facts) => flow.draw(Object.assign(bet, facts), (draft.posted = null));
  const total = (seat, to) => askAmount(table.names[seat], to, say("betCheck"));

  async function add() {
    const seat = await ask(say("betWho"), (answer) => feltAsItWas(table, { onSeat: ({ seat }) => answer(seat) }));
    const given = seat && (await total(seat, null));
    if (given && given.amount !== null) change({ actions: [...bet.actions, { seat, to: given.amount }] });
  }

  function row(wager) {
    const edit = async () => {
      const given = await total(wager.seat, wager.to);
      if (given) flow.draw((wager.to = given.amount ?? 0));
    };
    const [name, amount] = [table.names[wager.seat], wager.to ? figure(wager.to) : say("betCheck")];
    const remove = button("remove", () => change({ actions: bet.actions.filter((each) => each !== wager) }), "×");
    return part("div", "wager", fact(name, amount, edit), named(remove, say("betRemove", { what: `${name}, ${amount}` })));
  }

  async function bigBlind() {
    const given = await askAmount(say("betBigBlind"), bet.big_blind);
    if (given) change({ big_blind: given.amount ?? table.dispute.blinds.big });
  }

  return () => [
    pickOne(STREETS.map((street) => [street, say(`betStreet_${street}`)]), bet.street, (street) => change({ street }), "four"),
    fact(say("betBigBlind"), figure(bet.big_blind), bigBlind),
    part("h3", "", say("betSoFar")),
    part("small", "", say("betSoFarHint")),
    part("div", "stack tight", bet.actions.map(row), button("", add, say("betAdd"))),
    onward(flow, "action", say("betDid")),
  ];
}

function actionStep(draft, flow, follow) {
  const { bet, table } = draft;
  const taken = part("small", "");
  follow("call_or_raise", asked(draft, { ...bet, chips: [] }), (answer) => (taken.textContent = answer.in_front));

  function clay(chip, label, onclick) {
    const node = named(button("clay", onclick, part("span", "", chip.face)), label);
    node.style.backgroundColor = chip.colour;
    return node;
  }

  const count = (chip) => bet.chips.filter((value) => value === chip.value).length;
  const push = (chip) => clay(chip, chip.action, () => bet.chips.length < MOST_PUSHED && flow.draw(bet.chips.push(chip.value)));
  function stack(chip) {
    const takeBack = () => flow.draw(bet.chips.splice(bet.chips.lastIndexOf(chip.value), 1));
    return part("span", "pile", part("b", "", `${count(chip)} ×`), clay(chip, say("betRemove", { what: figure(chip.value) }), takeBack));
  }

  function amount(owner, name, title, otherwise) {
    const edit = async () => {
      const given = await askAmount(title, owner[name]);
      if (given) flow.draw((owner[name] = given.amount));
    };
    return fact(title, owner[name] === null ? otherwise : figure(owner[name]), edit);
  }

  const words = [[null, say("betNothing")], ["call", say("betSaidCall")], ["raise", say("betSaidRaise")]];
  return () => [
    part("h3", "", `${say("betPushed")}: ${figure(bet.chips.reduce((sum, value) => sum + value, 0))}`),
    part("div", "pushed", bet.chips.length ? table.rack.filter(count).reverse().map(stack) : part("small", "", say("betPushedHint"))),
    part("div", "rack", table.rack.map(push)),
    part("h3", "", say("betSaid")),
    pickOne(words, bet.say, (word) => flow.draw((bet.say = word)), "three"),
    amount(bet, "amount", say("betAmount"), "–"),
    choice(bet.last_chips, () => flow.draw((bet.last_chips = !bet.last_chips)), say("betLastChips")),
    amount(draft, "inFront", say("betInFront"), taken),
    onward(flow, "answer", say("rulingAnswer")),
  ];
}

function figures({ title, mark, outcome, rule, least_caption, least, betting }) {
  const head = (name, value) => part("div", "head", part("span", "", name), part("b", "", value));
  const limits = [head(least_caption, least), head(say("betOpen"), betting)];
  return part("div", `finding ${mark ? "upheld" : ""}`, head(part("b", "", title), mark), line("", outcome), line("detail", rule), limits);
}

function answerStep(draft, flow, follow, self) {
  const node = waiting();
  const post = (posted) => flow.go("answer", (draft.posted = posted));
  const reply = ([number, text]) => button("", () => post({ answer: Number(number), at: Math.round(Date.now() + link.ahead) }), text);
  follow("call_or_raise", asked(draft, draft.bet), (answer) =>
    fill(node, [
      answer.question ? questionCard(answer.question, Object.entries(answer.question.answers).map(reply)) : verdict(answer),
      answer.figures?.map(figures),
      draft.posted && draft.inFront === null && fact(say("betInFront"), part("small", "", answer.in_front), () => post(null)),
      logBar(self, answer, draft),
    ]),
  );
  return () => node;
}

screen("call_or_raise", (self, { draft }) => {
  self.title = draft.table.names[draft.bet.seat];
  self.live = true;
  const follow = following(self);
  const flow = steps(draft, {
    before: [say("betBefore"), () => beforeStep(draft, flow)],
    action: [say("betAction"), () => actionStep(draft, flow, follow)],
    answer: [say("rulingAnswer"), () => answerStep(draft, flow, follow, self)],
  });
  flow.go(draft.step);
  return flow.node;
});
