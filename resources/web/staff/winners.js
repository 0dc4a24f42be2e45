// Choosing who won a knockout, also the one that stands when a rebuy buys a new bounty.

import { choice, fill, keyed, part, say } from "./frame.js";
import { form } from "./forms.js";

export const toggled = (list, value) => (list.includes(value) ? list.filter((each) => each !== value) : [...list, value]);

// Buttons for a row's `winners`. Several that are chosen split the bounty.
export function winnerButtons(node, { winners, by }, choose) {
  const option = ([id, name]) => choice(by.includes(id), () => choose(id), name);
  keyed(node, winners.map((each) => [...each, by.includes(each[0])]), option);
}

// Gives the `node` to show, and `fields()` to add to the sale. `by` is who was chosen on the screen before.
export function rebuyKnockout(self, player, by) {
  let [hasChips, shown] = [false, null];
  const winners = Object.assign(part("div", "options"), { role: "group", ariaLabel: say("outBy") });
  const [wins, chips] = [part("p", "wins"), part("div", "stack")];
  const naming = part("div", "stack tight", part("small", "", say("outBy")), winners);
  const knockout = form(self, "rebuy_knockout", () => ({ player, by, has_chips: hasChips }), (view) => {
    shown = view;
    naming.hidden = hasChips;
    winnerButtons(winners, view, (id) => ((by = toggled(by ?? shown.by, id)), knockout.ask()));
    wins.textContent = view.wins;
    wins.classList.toggle("open", !hasChips && !view.by.length);
    fill(chips, view.playing && choice(hasChips, () => ((hasChips = !hasChips), knockout.ask()), say("rebuyHasChips")));
  });
  const fields = () => (hasChips ? { has_chips: true } : { by: by ?? [] });
  return { node: part("div", "stack tight", naming, wins, chips), fields };
}
