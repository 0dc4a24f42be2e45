// What a floor phone is told of the events that it does not show: their dealers' calls, what is due, and who plays there.

import { button, coloured, goToEvent, inEvent, keyed, link, nameAndSeat, open, overlay, part, request } from "./frame.js";
import { calm, choiceButton } from "./still.js";

const TYPING_MS = 200;
const MOST_FOUND = 5; // in each event

const elsewhere = (events) => events.filter((each) => each.id !== link.event);

export const dueElsewhere = (events) =>
  elsewhere(events).filter((each) => each.due.length).map(({ id, label, colour, due }) => ({ id, label, colour, due }));

export const dueCard = (event) =>
  coloured(button("other-event", () => goToEvent(event.id), part("small", "", event.label), event.due.map((title) => part("b", "", title))), event);

// The players of the other events who fit what `look(typed)` was last given. A tap leads to one in his event.
export function playersElsewhere() {
  const node = part("div", "stack tight found-elsewhere");
  let timer = null;

  function row({ id, label, colour, player }) {
    const go = () => goToEvent(id, () => open("player", { player: player.id }));
    return coloured(button("other-event", go, part("small", "", label), nameAndSeat(player)), { colour });
  }

  async function find({ id, label, colour }, q) {
    const answer = await request(inEvent(id, "/api/staff/views/find", { with: JSON.stringify({ q, playing: true, most: MOST_FOUND }) }));
    return (answer?.view?.players ?? []).map((player) => ({ id, label, colour, player }));
  }

  function look(q) {
    clearTimeout(timer);
    keyed(node, [], row);
    const mine = q && setTimeout(async () => {
      const found = await Promise.all(elsewhere(link.events).map((event) => find(event, q)));
      if (timer === mine) keyed(node, found.flat(), row);
    }, TYPING_MS);
    timer = mine;
  }

  return { node, look };
}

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
