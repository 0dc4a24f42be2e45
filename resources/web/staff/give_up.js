// A player gives up his stack at the desk and re-enters: the chips that he hands in, the price and the payment.

import { button, chipsField, fill, nameAndSeat, part, pickOne, say, screen } from "./frame.js";

const titled = (title, options) => part("fieldset", "entry pay-by", part("legend", "", title), options);

screen("give_up", (self, { player }) => {
  const [node, chips] = [part("div", "stack"), chipsField(say("giveUpChips"))];
  const [who, words, choices] = [part("div", "who"), part("p", ""), part("div", "stack")];
  const confirm = button("confirm", send);
  const chosen = { price: "", method: "cash" };
  let shown = null;

  function send() {
    const count = chips.require();
    if (count !== null) self.submit({ do: "give_up_stack", player, chips: count, ...chosen });
  }

  function choose(field, value) {
    chosen[field] = value;
    fill(confirm, shown.prices.find(({ name }) => name === chosen.price).confirm);
  }

  chips.input.onkeydown = ({ key, repeat }) => {
    if (key === "Enter" && !repeat && !confirm.disabled) send();
  };
  self.title = say("giveUpTitle");
  self.follow("giving_up", { player }, (view) => {
    const first = !shown;
    shown = view;
    choose("price", view.prices.some(({ name }) => name === chosen.price) ? chosen.price : "");
    const prices = view.prices.map(({ name, text }) => [name, text]);
    fill(who, nameAndSeat(view));
    fill(words, view.why_not ?? view.means).className = view.why_not ? "warning" : "";
    fill(choices,
      prices.length > 1 && titled(say("deskPrice"), pickOne(prices, chosen.price, (name) => choose("price", name))),
      titled(say("deskMethod"), pickOne(view.methods, chosen.method, (method) => choose("method", method))));
    confirm.disabled = Boolean(view.why_not);
    if (!first) return;
    fill(node, who, words, chips, choices, confirm);
    chips.input.focus();
  });
  return node;
});
