// The draw for the button, and the opening address.

import { button, fill, part, pickOne, say, screen } from "./frame.js";
import { remark } from "./still.js";

const SUITS = { c: "♣", d: "♦", h: "♥", s: "♠" };

// The cards that the app has dealt for the button, one for each seat.
export function drawnCards({ text, cards }) {
  const dealt = ({ seat, card: [rank, suit], won }) => {
    const face = part("b", `suit-${suit}`, rank.replace("T", "10"), `${SUITS[suit]}\ufe0e`);
    return part("div", won ? "won" : "", face, part("small", "", say("seat", { seat })));
  };
  return part("div", "button-draw", part("b", "", text), cards.length > 0 && part("div", "dealt", cards.map(dealt)));
}

// With `drawn`, it only shows the draw. Otherwise it asks for the seat that was drawn with real cards.
screen("button", (self, { drawn = false }) => {
  const [result, form] = [part("div", "stack"), part("div", "stack")];

  function asking(count) {
    const set = Object.assign(button("confirm", () => self.submit({ do: "draw_button", seat: seats.value }), say("openingSetButton")), { disabled: true });
    const options = Array.from({ length: count }, (_, index) => [index + 1, say("seat", { seat: index + 1 })]);
    const seats = pickOne(options, null, () => (set.disabled = false), "three");
    const byLot = async () => (await self.act({ do: "draw_button" }))?.ok && self.replace("button", { drawn: true });
    return [part("h3", "", say("openingRealCards")), seats, button("", byLot, say("openingLetDraw")), set];
  }

  self.title = say("openingButton");
  self.follow("button_draw", {}, ({ draw, rule, seats }) => {
    fill(result, draw && drawnCards(draw), remark(rule));
    if (!form.children.length) fill(form, drawn ? button("confirm", () => self.done(), say("ok")) : asking(seats));
  });
  return [result, form];
});

screen("address", (self) => {
  const speech = part("div", "stack speech");
  Object.assign(self, { live: true, title: say("openingAddress") });
  self.follow("address", {}, (paragraphs) => fill(speech, paragraphs.map((text) => part("p", "", text))));
  return [speech, button("confirm", () => self.submit({ do: "start" }), say("openingStart"))];
});
