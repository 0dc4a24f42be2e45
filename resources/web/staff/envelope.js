// What a real envelope held, chosen from those that are left.

import { button, choice, fill, part, say, screen } from "./frame.js";

screen("envelope", (self, { entry, life }) => {
  const [who, amounts] = [part("div", "stack tight"), part("div", "options envelopes")];
  let [latest, chosen] = [null, null];
  const command = () => latest.left.find(({ amount }) => amount === chosen)?.command;
  const confirm = button("confirm sticky", () => self.submit(command()), say("envelopeConfirm"));

  function draw(view) {
    latest = view;
    const option = ({ amount, count }) =>
      choice(amount === chosen, () => ((chosen = amount), draw(latest)), [part("b", "", amount), part("small", "", count)]);
    fill(who, part("div", "who", part("b", "", view.name)), part("p", "", view.winners), view.typed && part("p", "warning", view.typed));
    fill(amounts, view.left.map(option));
    confirm.disabled = !command();
  }

  self.title = say("envelopeTitle");
  confirm.disabled = true;
  self.follow("envelope", { entry, life }, draw);
  return [who, amounts, confirm];
});
