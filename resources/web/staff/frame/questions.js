// Questions that cover the screen until they are answered.

import { amongSeveral, link, say } from "./link.js";
import { button, field, input, nameAndSeat, part } from "./parts.js";

// The name of the phone's event on its colour, while there are several.
export function eventBand() {
  const event = amongSeveral(link.event);
  return event && part("div", "event-band", event.name);
}

// Shows what `build(answer)` gives, above "Go back". The result is the value given to `answer`, or false.
export function ask(title, build) {
  return new Promise((resolve) => {
    const answer = (value) => {
      resolve(value);
      node.close();
    };
    const heading = Object.assign(part("h2", "", title), { id: "question" });
    const back = Object.assign(button("", () => answer(false), say("goBack")), { autofocus: true });
    const node = part("dialog", "", part("div", "stack", eventBand(), heading, build(answer), back));
    node.setAttribute("aria-labelledby", heading.id);
    node.onclose = () => {
      resolve(false);
      node.remove();
    };
    document.body.append(node);
    node.showModal();
    addEventListener("popstate", () => node.close(), { once: true });
  });
}

// Gives true to go ahead, the known player who was chosen instead, or false.
export function askWarnings(warnings) {
  const [{ title, text, confirm }] = warnings;
  const known = new Map(warnings.flatMap((warning) => warning.known).map((player) => [player.id, player]));
  return ask(title, (answer) => [
    [text, ...warnings.filter((each) => each.title !== title).map((each) => each.text)].map((each) => part("p", "", each)),
    [...known.values()].map((player) => button("line", () => answer(player), nameAndSeat(player))),
    button("grave", () => answer(true), confirm),
  ]);
}

// Gives the reason for an exception, or false.
export function askReason(obstacles) {
  return ask(say("exception"), (answer) => {
    const reason = input({ maxLength: 200, autofocus: true, oninput: () => (go.disabled = !reason.value.trim()) });
    const go = Object.assign(button("grave", () => answer(reason.value.trim()), say("goAhead")), { disabled: true });
    return [obstacles.map((text) => part("p", "", text)), field(say("exceptionReason"), reason), go];
  });
}
