// The cards of To do, and the dealers' calls and reports, which float above every screen.

import { button, fill, keyed, overlay, part, say, screen } from "./frame.js";
import { calm, canTake, choiceButton, redrawing, remark } from "./still.js";

export function todoCard(self, card, send) {
  const [here, elsewhere] = [card.choices.filter(canTake), card.choices.filter((choice) => !canTake(choice))];
  const suggested = (choice) => card.urgent && !card.asks && choice === card.choices[0];
  const choices = elsewhere.map((choice) => choice.text).join(" · ");
  const node = part(
    "article",
    `task ${card.urgent ? "urgent" : ""} ${card.outlook ? "outlook" : ""}`,
    part("h3", "", card.title),
    part("p", "", card.words.map(({ text, stressed }) => (stressed ? part("b", "", text) : text))),
    here.length > 0 && part("div", "choices", here.map((each) => choiceButton(self, each, suggested(each) ? "main" : "", send))),
    choices && part("small", "elsewhere", say("onlyAtTheConsole", { choices })),
  );
  node.dataset.kind = card.kind;
  return node;
}

// It leads back to the screen that it was opened from, so that a call never costs a half-filled form.
screen("calls", (self) => {
  const [cards, none] = [part("div", "stack"), part("div", "stack")];
  const leaveIfDone = () => acted && !cards.children.length && self.back();
  const send = async (commands) => {
    const answer = await self.act(commands);
    acted ||= answer?.ok;
    if (answer?.winner) self.done(answer);
    else leaveIfDone();
  };
  const draw = redrawing(cards, (list) => {
    keyed(cards, list, (card) => todoCard(self, card, send));
    fill(none, !list.length && remark(say("homeNoCalls")));
    leaveIfDone();
  });
  let acted = false;
  Object.assign(self, { live: true, title: say("homeCalls") });
  self.follow("calls", {}, (calls) => draw(calls.cards));
  return [cards, none];
});

overlay("answer_calls", (self) => {
  const node = Object.assign(part("div", "calls"), { ariaLive: "assertive" });
  let waiting = 0;

  function row({ title, line, choice }) {
    const list = button("who-calls", () => self.open("calls"), part("b", "", title), part("small", "", line));
    return calm(part("div", "calling", list, choiceButton(self, choice, "", (commands) => self.act(commands))));
  }

  self.follow("calls", {}, ({ banner, cards }) => {
    // A browser lets a page vibrate only once it has been touched.
    if (cards.length > waiting && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
    waiting = cards.length;
    keyed(node, banner ? [banner] : [], row);
  });
  return node;
});
