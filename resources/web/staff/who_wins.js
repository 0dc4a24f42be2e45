// Who wins? The cards are tapped from a deck and the bets on a keypad. The laptop gives the answer.

import { cardButton, cardPicture, deck } from "./deck.js";
import { button, figure, fill, part, say, screen } from "./frame.js";
import { askAmount, fact, feltAsItWas, following, keypad, line, logBar, named, questionCard } from "./ruling_parts.js";
import { steps, typed, verdict, waiting } from "./ruling_parts.js";

export const newShowdown = (table) => ({
  table,
  step: "cards",
  board: Array(5).fill(null),
  stakes: [],
  antes: table.antes,
  chip: table.dispute.chip,
  button: null,
  aggressor: null,
});

export function toggleSeat(draft, seat) {
  const others = draft.stakes.filter((stake) => stake.seat !== seat);
  const isNew = others.length === draft.stakes.length;
  if (isNew) others.push({ seat, cards: [null, null], folded: false, bet: null, allIn: false });
  draft.stakes = others.sort((one, other) => one.seat - other.seat);
  if (draft.aggressor === seat) draft.aggressor = null;
  if (isNew) draft.step = "cards";
}

function factsOf({ board, stakes, antes, chip, button, aggressor }, withBets) {
  const told = ({ seat, cards, bet, allIn }) => ({ seat, cards: cards.filter(Boolean), bet: withBets ? bet : null, all_in: allIn });
  return { board: board.filter(Boolean), stakes: stakes.map(told), antes, chip, button, aggressor };
}

function cardsStep(draft, flow) {
  const { names, deck: cardNames } = draft.table;
  const places = (cards, stake) => cards.map((_, index) => ({ cards, index, stake }));
  const slots = [...places(draft.board), ...draft.stakes.flatMap((stake) => places(stake.cards, stake))];
  const held = (slot) => slot.cards[slot.index];
  const isOpen = (slot) => !held(slot) && !slot.stake?.folded;
  let current = slots.find(isOpen) ?? slots.at(-1);

  const select = (slot) => flow.draw((current = slot));
  // After the last card come the bets. After a correction the cards stay in sight.
  function moveOn(wasOpen) {
    const next = [...slots.slice(slots.indexOf(current)), ...slots].find(isOpen);
    if (next || !wasOpen) select(next ?? current);
    else flow.go("bets");
  }

  function onCard(card) {
    const wasOpen = !held(current);
    current.cards[current.index] = card;
    if (current.stake) current.stake.folded = false;
    moveOn(wasOpen);
  }

  function erase() {
    const slot = slots.slice(0, slots.indexOf(current) + 1).findLast(held) ?? current;
    slot.cards[slot.index] = null;
    select(slot);
  }

  function fold() {
    const wasOpen = isOpen(current);
    current.stake.folded = true;
    current.cards.fill(null);
    moveOn(wasOpen);
  }

  function group(title, stake) {
    const drawn = (slot) => {
      const name = cardNames[held(slot)] ?? say(stake?.folded ? "showdownFolded" : "showdownNoCard");
      const node = cardButton(held(slot), `${title} ${slot.index + 1}: ${name}`, () => select(slot));
      return Object.assign(node, { ariaCurrent: slot === current ? "true" : null });
    };
    const own = slots.filter((slot) => slot.stake === stake).map(drawn);
    const kind = stake ? (stake.folded ? "folded" : "") : "board";
    return part("div", `holder ${kind}`, part("small", "", title), part("div", "cards", own));
  }

  return () => [
    part("div", "holders", group(say("showdownBoard")), draft.stakes.map((stake) => group(names[stake.seat], stake))),
    deck(cardNames, slots.map(held), onCard, {
      h: Object.assign(button("word", fold, say("showdownFold")), { disabled: !current.stake }),
      c: named(button("", erase, "⌫"), say("rulingErase")),
    }),
  ];
}

function betsStep(draft, flow, follow) {
  const best = part("div", "stack");
  let [current, fresh] = [draft.stakes.find((stake) => stake.bet === null) ?? draft.stakes[0], true];
  // Most disputes are only about the better hand, which needs no bets.
  const hands = { dispute: draft.table.dispute, facts: factsOf(draft, false) };
  follow("who_wins", hands, (answer) => fill(best, line("due", answer.sentence)));

  const select = (stake) => flow.draw(([current, fresh] = [stake, true]));
  const onKey = (key) => {
    current.bet = typed(fresh && key !== "⌫" ? null : current.bet, key);
    flow.draw((fresh = false));
  };
  const change = (name, title) => async () => {
    const given = await askAmount(title, draft[name]);
    if (given) flow.draw((draft[name] = given.amount ?? 0));
  };

  function row(stake) {
    const notes = [stake.folded && say("showdownFolded"), stake.allIn && say("showdownAllIn")].filter(Boolean).join(" · ");
    const who = [draft.table.names[stake.seat], notes && part("small", "", ` ${notes}`)];
    const node = fact(who, stake.bet === null ? "–" : figure(stake.bet), () => select(stake));
    return Object.assign(node, { ariaCurrent: stake === current ? "true" : null });
  }

  return () => {
    const others = draft.stakes.filter((stake) => stake !== current);
    const top = Math.max(0, ...others.map((stake) => stake.bet));
    const open = others.filter((stake) => stake.bet === null);
    // With no bet at all, the hands are compared.
    const upNext = current.bet === null && !top ? null : (open.find((stake) => stake.seat > current.seat) ?? open[0]);
    const moveOn = () => (upNext ? select(upNext) : flow.go("answer"));
    const same = button("word", () => moveOn((current.bet = top)), `= ${top ? figure(top) : ""}`);
    const allIn = button("word option", () => flow.draw((current.allIn = !current.allIn)), say("showdownAllIn"));
    const extras = [
      Object.assign(allIn, { ariaPressed: current.allIn }),
      Object.assign(named(same, say("showdownSame")), { disabled: !top }),
      button("word next", moveOn, say(upNext ? "showdownNext" : "rulingAnswer")),
    ];
    const common = [["antes", say("showdownAntes")], ["chip", say("showdownChip")]];
    return [
      part("div", "stack tight", draft.stakes.map(row)),
      part("small", "", say("showdownBetsHint")),
      best,
      part("div", "stack tight", common.map(([name, title]) => fact(title, figure(draft[name]), change(name, title)))),
      part("div", "pad", keypad(onKey, extras)),
    ];
  };
}

function breakdown({ hands, pots, showing }, cardNames) {
  const head = (title, value) => part("div", "head", part("b", "", title), part("b", "", value));
  const five = ({ cards, kickers }) => cards.map((card, at) => cardPicture(card, cardNames, kickers.includes(at) ? "kicker" : ""));
  const hand = (each) =>
    part("div", `finding ${each.wins ? "upheld" : ""}`, [
      head(each.name, each.gain),
      part("div", "cards", five(each)),
      line("", each.title),
      line("detail", each.deciding),
    ]);
  const pot = (each) => part("div", "finding", head(each.title, each.chips), line("", each.shares), line("detail", each.notes));
  return [pots.map(pot), hands.map(hand), line("due", showing)];
}

function answerStep(draft, flow, follow, self) {
  const node = waiting();
  const told = (name, seat) => {
    draft[name] = seat;
    flow.go("answer");
  };

  function question({ question, asks }) {
    const onTheFelt = () => feltAsItWas(draft.table, { enabled: () => true, onSeat: ({ seat }) => told(asks, seat) });
    const reply = ([seat, text]) => button("", () => told(asks, Number(seat)), text);
    return questionCard(question, asks === "button" ? onTheFelt() : Object.entries(question.answers).map(reply));
  }

  follow("who_wins", { dispute: draft.table.dispute, facts: factsOf(draft, true) }, (answer) => {
    const asked = answer.question && question(answer);
    const anotherButton = () => fill(node, question({ asks: "button", question: { title: say("showdownButton") } }));
    const eliminate = () => self.open("eliminate", { table: draft.table.dispute.table, players: answer.out.players });
    fill(node, [
      verdict(answer),
      // A question that holds up the ruling comes first. One about the order of showing can wait.
      !answer.log && asked,
      answer.out && button("grave", eliminate, answer.out.label),
      answer.breakdown && breakdown(answer.breakdown, draft.table.deck),
      answer.log && asked,
      answer.button && fact(say("showdownButton"), answer.button, anotherButton),
      answer.aggressor && fact(say("showdownAggressor"), answer.aggressor, () => told("aggressor", null)),
      logBar(self, answer, draft),
    ]);
  });
  return () => node;
}

screen("who_wins", (self, { draft }) => {
  self.title = say("rulingWhoWins");
  self.live = true;
  const follow = following(self);
  const flow = steps(draft, {
    cards: [say("showdownCards"), () => cardsStep(draft, flow)],
    bets: [say("showdownBets"), () => betsStep(draft, flow, follow)],
    answer: [say("rulingAnswer"), () => answerStep(draft, flow, follow, self)],
  });
  flow.go(draft.step);
  return flow.node;
});
