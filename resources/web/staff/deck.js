// Playing cards, and the deck to tap them from. A suit has a colour of its own as well as its symbol.

import { button, part } from "./frame.js";

const SYMBOLS = { s: "♠", h: "♥", d: "♦", c: "♣" };
const RANKS = [..."AKQJT98765432"];
// The selector keeps a phone from drawing the suit as an emoji.
const face = ([rank, suit]) => [part("b", "", rank.replace("T", "10")), part("span", "", `${SYMBOLS[suit]}\uFE0E`)];

// `names` holds each card as it is spoken.
export const cardPicture = (card, names, className = "") =>
  Object.assign(part("span", `playing ${card[1]} ${className}`, face(card)), { role: "img", ariaLabel: names[card] });

// A card to tap, or with null the place for one.
export const cardButton = (card, ariaLabel, onclick) =>
  Object.assign(button(card ? `playing ${card[1]}` : "playing blank", onclick, card && face(card)), { ariaLabel });

// Each suit takes two rows of seven. `spare` holds buttons for the places left over, by suit.
export function deck(names, used, onCard, spare) {
  const key = (card) => Object.assign(cardButton(card, names[card], () => onCard(card)), { disabled: used.includes(card) });
  const suits = Object.keys(SYMBOLS).map((suit) => [RANKS.map((rank) => key(rank + suit)), spare[suit] ?? part("span", "")]);
  return part("div", "pad deck", suits);
}
