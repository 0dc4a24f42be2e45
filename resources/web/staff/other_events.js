// What a floor phone is told of the events that it does not show: their dealers' calls, and what is due there.

import { button, coloured, goToEvent, keyed, link, open, overlay, part } from "./frame.js";
import { calm, choiceButton } from "./still.js";

const elsewhere = (events) => events.filter((each) => each.id !== link.event);

export const dueElsewhere = (events) =>
  elsewhere(events).filter((each) => each.due.length).map(({ id, label, colour, due }) => ({ id, label, colour, due }));

export const dueCard = (event) =>
  coloured(button("other-event", () => goToEvent(event.id), part("small", "", event.label), event.due.map((title) => part("b", "", title))), event);

// A call is answered in its own event, and the screen stays as it is.
overlay("answer_calls", (self) => {
  const node = Object.assign(part("div", "far-calls"), { ariaLive: "assertive" });
  let calling = [];

  function row({ id, label, colour, title, choice }) {
    const words = button("who-calls", () => goToEvent(id, () => open("calls")), part("b", "", title), part("small", "", label));
    const answer = (commands) => self.actIn(id, calling.find((each) => each.id === id).call.version, commands);
    return coloured(calm(part("div", "calling", words, choiceButton(self, choice, "", answer))), { colour });
  }

  self.follow("events", {}, (events) => {
    const before = calling;
    calling = elsewhere(events).filter((each) => each.call);
    const isNew = ({ id, call }) => !before.some((each) => each.id === id && each.call.title === call.title);
    if (calling.some(isNew) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
    keyed(node, calling.slice(0, 1).map(({ id, label, colour, call }) => ({ id, label, colour, title: call.title, choice: call.choice })), row);
  });
  return node;
});
