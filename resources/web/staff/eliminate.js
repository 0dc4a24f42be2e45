// Who is out, with the chips or the order of several in one hand, and who gets the bounty.

import { button, choice, field, fill, input, nameAndSeat, part, pickMany, say, screen, tell, view } from "./frame.js";

const options = (players, chosen, changed) => pickMany(players.map(({ name }) => [name, name]), chosen, changed);

screen("eliminate", async (self, { player: id }) => {
  self.title = say("outTitle");
  let details = await view("details");
  const first = details.players.find((each) => each.id === id);
  if (!first) return part("p", "quiet", say("nobody"));
  const outInRound = (player) => details.round?.out.find((each) => each.id === player.id);
  const others = details.players.filter((each) => each.table === first.table && each.id !== first.id && !outInRound(each));
  const earlier = outInRound(first);
  const [also, winners] = [new Set(), new Set(earlier?.by)];
  const stacks = new Map([first, ...others].map((player) => [player, input({ inputMode: "numeric" })]));
  stacks.get(first).value = earlier?.chips ?? "";
  const [chips, bounty] = [part("div", "stack"), part("div", "stack")];
  const confirm = button("confirm grave", submit);
  const out = () => [first, ...others.filter((player) => also.has(player.name))];
  const names = () => out().map((player) => player.name).join(", ");
  const chipsNeeded = () => also.size > 0 || Boolean(details.round);
  // In a round the order has to take in the other tables, so it is left to the console.
  const orderOffered = () => also.size > 0 && !details.round;
  const orders = new Map();

  function ordering(player) {
    const numbers = out().map((_, index) => {
      const pick = () => {
        orders.set(player, index + 1);
        numbers.forEach((node, at) => node.setAttribute("aria-pressed", at === index));
      };
      return choice(orders.get(player) === index + 1, pick, String(index + 1));
    });
    const node = part("div", "entry", part("span", "", player.name), part("div", "options three", numbers));
    return Object.assign(node, { role: "group", ariaLabel: say("orderOf", { name: player.name }) });
  }

  function draw() {
    const fields = out().map((player) => field(player.name, stacks.get(player)));
    const order = orderOffered() && [part("h3", "", say("order")), ...out().map(ordering)];
    fill(chips, chipsNeeded() && [part("h3", "", say("stack")), ...fields], order);
    for (const name of also) winners.delete(name);
    const left = others.filter((player) => !also.has(player.name));
    fill(bounty, details.bounty && [part("h3", "", say("bounty")), options(left, winners)]);
    confirm.textContent = say(details.round ? "confirmRound" : "confirmOut", { names: names() });
  }

  async function submit() {
    const players = [];
    const ordered = orderOffered() && out().every((player) => orders.has(player));
    for (const player of out()) {
      const typed = stacks.get(player).value.trim();
      const counted = chipsNeeded() && (typed !== "" || !ordered);
      if (counted && !/^(\d{1,13}|\d{1,3}([.,'’ ]\d{3}){1,4})$/.test(typed)) {
        stacks.get(player).focus();
        return tell(say("badStack", { name: player.name }), true);
      }
      const stack = counted ? Number(typed.replace(/\D/g, "")) : null;
      players.push({ player: player.name, chips: stack, order: ordered ? orders.get(player) : null, by: [...winners] });
    }
    const answer = await self.submit({ do: "eliminate", players, join_round: true });
    if (answer?.round) tell(say("joined", { names: names(), round: answer.round }));
    if (!answer?.error) return;
    details = await view("details");
    draw();
  }

  function startOrderAgain() {
    orders.clear();
    draw();
  }

  draw();
  const more = others.length > 1 && [part("h3", "", say("alsoOut")), options(others, also, startOrderAgain)];
  const who = part("div", "who", nameAndSeat(first));
  return [who, more, chips, bounty, confirm];
});
