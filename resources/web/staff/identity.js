// The line that asks for an identity check where a stake is taken, with the button that records it.

import { choice, part, say } from "./frame.js";

// Gives nothing for a player who is not flagged. A second tap takes the record back.
export function identityLine(self, line) {
  if (!line) return null;
  const record = () => self.act({ do: "check_identity", player: line.player, checked: !line.checked });
  return part("div", `identity ${line.checked ? "" : "open-check"}`, part("span", "", line.text), choice(line.checked, record, say("identityChecked")));
}
