// What was last done on this phone.

import { part, say } from "./frame.js";

export function ownActions(own) {
  const line = ({ at, text, undone }) =>
    part("li", "", part("small", "", at), part("span", "", undone ? say("undone", { action: text }) : text));
  return own.length ? [part("h3", "", say("own")), part("ul", "own", own.map(line))] : [];
}
