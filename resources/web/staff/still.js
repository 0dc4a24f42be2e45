// What keeps the floor's screens still under the thumb, and the buttons that the laptop words for them.

import { button, hasScreen, part } from "./frame.js";

const CALM_MS = 700; // a thumb that is on its way cannot be stopped sooner
const timers = new WeakMap();

// Lets a node take no tap for a moment, because it has just appeared, moved or changed its meaning.
export function calm(node) {
  node.classList.add("fresh");
  clearTimeout(timers.get(node));
  timers.set(node, setTimeout(() => node.classList.remove("fresh"), CALM_MS));
  return node;
}

// Gives a function that draws facts in a node if they have changed, and calms the node unless they are its first.
export function redrawing(node, draw) {
  let drawn = null;
  return (facts) => {
    const key = JSON.stringify([facts]);
    if (key === drawn) return;
    if (drawn) calm(node);
    drawn = key;
    draw(facts);
  };
}

export const canTake = (choice) => Boolean(choice.commands) || hasScreen(choice.screen);

// A button for a choice of `choices.py`. `send` carries out its commands; by default the screen is then done.
export function choiceButton(self, choice, className = "", send = (commands) => self.submit(commands)) {
  const take = () => (choice.commands ? send(choice.commands) : self.open(choice.screen, choice.args));
  const node = button(`${className} ${choice.grave ? "grave" : ""}`, take, choice.text);
  return Object.assign(node, { disabled: Boolean(choice.disabled), ariaLabel: choice.label ?? null });
}

export const remark = (text) => text && part("p", "quiet", text);
