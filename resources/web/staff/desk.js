// The registration desk: a second cashier, who needs no more than the keyboard.

import { ask, button, eventBand, field, fill, input, keyed, nameAndSeat, part, playerLine, say, screen, tell, undoButton } from "./frame.js";
import { identityLine } from "./identity.js";
import { tillButton } from "./till.js";

const facts = (pairs) => part("dl", "booked", pairs.map(([title, value]) => [part("dt", "", title), part("dd", "", value)]));

// The payment method or the price. The first is the usual one, to which `reset()` goes back.
function usualChoice(name, title, changed) {
  const options = part("div", "options");
  const node = part("fieldset", "entry pay-by", part("legend", "", title), options);
  const option = ([value, text]) => part("label", "", input({ type: "radio", name, value, onchange: changed }), part("span", "", text));
  node.pick = (index) => {
    const radio = options.querySelectorAll("input")[index];
    if (radio) radio.checked = true;
    changed?.();
  };
  node.reset = () => node.pick(0);
  node.chosen = () => options.querySelector(":checked")?.value;
  node.offer = (pairs) => {
    keyed(options, pairs, option);
    if (node.chosen() === undefined) node.reset();
  };
  return node;
}

// The tickets of the last answer that had any. One that is undone or changed afterwards says so.
function ticketSlot(self) {
  const node = Object.assign(part("div", "stack tickets", part("p", "quiet", say("deskNoTicket"))), { role: "status" });
  let ends = [];

  function paper(ticket) {
    const [stamp, check] = [part("p", "stamp"), part("div", "")];
    const where = part("p", "seat", ticket.where.map((line) => part("b", "", line)));
    const sheet = part("div", "paper", eventBand(), part("small", "", ticket.title), part("h2", "", ticket.name), where, facts(ticket.facts), check, stamp);
    sheet.classList.toggle("unpaid", ticket.unpaid);
    ends.push(self.follow("ticket_now", ticket.booked, ({ stands, change, identity }) => {
      sheet.classList.toggle("void", !stands);
      fill(stamp, change);
      fill(check, identityLine(self, identity));
    }));
    return sheet;
  }

  node.show = (answer) => {
    if (!answer?.tickets?.length) return;
    ends.splice(0).forEach((end) => end());
    fill(node, answer.tickets.map(paper));
    tell("");
    scrollTo(0, 0);
  };
  return node;
}

// The known players below the name. The arrow keys move a mark through them, and above the first is the name as typed.
function matchList(box, take) {
  const node = Object.assign(part("div", "stack tight matches"), { id: "matches", role: "listbox", ariaLabel: say("deskMatches") });
  let rows = [];
  let made = 0;
  const row = (match) =>
    Object.assign(playerLine(match, take), { id: `match-${made++}`, role: "option", tabIndex: -1 });
  Object.assign(box, { role: "combobox", ariaAutoComplete: "list" }).setAttribute("aria-controls", node.id);

  function mark(match) {
    const index = rows.findIndex(({ name, member }) => name === match?.name && member === match.member);
    node.marked = rows[index];
    [...node.children].forEach((child, at) => (child.ariaSelected = at === index));
    box.setAttribute("aria-activedescendant", node.children[index]?.id ?? "");
  }

  node.step = (by) => mark(rows[Math.min(rows.indexOf(node.marked) + by, rows.length - 1)]);
  node.unmark = () => mark(null);
  node.show = (matches) => {
    keyed(node, (rows = matches), row);
    box.ariaExpanded = rows.length > 0;
    mark(node.marked);
  };
  return node;
}

// The last action with its Undo. Once it is undone, the sale before it does not move up under the same finger.
function lastAction(self, name) {
  const node = part("div", "stack tight last");
  node.onclick = ({ target }) => target.closest(".undo") && name.focus({ preventScroll: true });
  self.follow("own", {}, ({ actions }) => {
    const [last] = actions;
    fill(node, last && [
      part("p", "", part("small", "", `${last.at} `), last.text),
      undoButton(last.undo),
      last.why_not && part("small", "", last.why_not),
      button("", () => self.open("own", { title: say("deskEarlier") }), say("deskEarlier")),
    ]);
  });
  return node;
}

// Asks whose an unknown card is. Gives the person who was chosen, or false.
async function askHolder(self, title) {
  let end = null;
  const holder = await ask(title, (answer) => {
    const people = part("div", "stack tight");
    const line = (person) => part("div", "stack tight", playerLine(person, answer), person.replaces && part("small", "", person.replaces));
    const search = () => {
      end?.();
      end = self.follow("card_takers", { q: name.value }, (found) => keyed(people, found, line));
    };
    const name = input({ maxLength: 80, autocapitalize: "words", autofocus: true, oninput: search });
    return [field(say("deskWhoseHint"), name), people];
  });
  end?.();
  return holder;
}

screen("desk", (self) => {
  const name = input({ maxLength: 80, autocapitalize: "words", enterKeyHint: "go", oninput: () => typed() });
  const [method, price] = [usualChoice("method", say("deskMethod")), usualChoice("price", say("deskPrice"), drawEntries)];
  const keys = part("small", "keys");
  const [tickets, matches] = [ticketSlot(self), matchList(name, choose)];
  const [banner, account, entries] = [part("p", ""), part("div", "stack tight account"), part("div", "stack")];
  const [problem, debtors] = [Object.assign(part("p", "problem"), { role: "alert" }), part("div", "stack tight")];
  const club = part("div", "stack tight account");
  const found = part("div", "stack tight found", account, club, problem, matches);
  const form = part("div", "stack sale", field(say("deskName"), name), found, method, price, entries, keys);
  let counter = null;
  let player = null;
  let end = null;
  let picked = false;
  let member; // the id of the suggestion that was taken
  let stopped = false; // he is barred
  let onTicket = null; // the button's words, if a satellite's ticket pays

  const backToUsual = () => [method, price].forEach((each) => each.reset());
  const chosenEntry = () => counter?.entries.find(({ command }) => (command.price ?? "") === price.chosen());

  function write(text, id) {
    name.value = text;
    typed(id);
    name.focus({ preventScroll: true });
  }

  function choose(match) {
    write(match.name, match.member);
    picked = true;
  }

  function typed(id) {
    member = id;
    const q = name.value.trim();
    picked = false;
    matches.unmark();
    fill(problem);
    end?.();
    end = q ? self.follow("customer", { q, member }, drawCustomer) : null;
    if (!q) drawCustomer({ player: null, matches: [] });
    if (!q) backToUsual();
  }

  function drawCustomer(customer) {
    ({ player } = customer);
    matches.show(player && picked ? [] : customer.matches);
    keyed(account, player ? [player] : [], ({ id, buy, give_up: giveUp, debt, identity, why_not: whyNot }) =>
      part("div", "stack tight", part("div", "who", nameAndSeat(player)), whyNot && !(picked && player.playing) && part("small", "why-not", whyNot),
        part("div", "options",
          buy && button("", () => self.open("sell", { player: id }), buy),
          debt && button("", () => collect(debt), debt.text),
          giveUp && button("", () => self.open("give_up", { player: id }), giveUp)),
        identityLine(self, identity)));
    onTicket = customer.ticket;
    stopped = Boolean(customer.member?.why_not);
    keyed(club, customer.member || customer.unknown ? [[customer.q, customer.member, customer.unknown]] : [], ([q, known, unknown]) =>
      known
        ? part("div", "stack tight", part("div", known.why_not ? "who barred" : "who", nameAndSeat(known)), known.why_not && part("p", "why-not warning", known.why_not))
        : part("div", "stack tight", part("small", "why-not", unknown), part("div", "options", button("", () => giveCard(q, unknown), say("deskWhose")))));
    if (picked && player?.why_not && document.activeElement === name) account.querySelector(".options button")?.focus();
    drawEntries();
  }

  function drawEntries() {
    const barred = !counter?.admits || stopped || Boolean(player?.why_not);
    const offers = [chosenEntry() ?? []].flat().map(({ text, again, command }) => ({ text: onTicket ?? (player && !player.playing ? again : text), command }));
    keyed(entries, offers, ({ text, command }) => button("confirm", () => register(command), text));
    for (const each of [method, price, ...entries.children]) each.disabled = barred;
  }

  // A refusal stands beside the form, where it covers nothing. `label` names the sale while it is unanswered.
  async function book(command, label) {
    fill(problem);
    const answer = await self.act(command, label);
    if (answer?.message) tell("");
    fill(problem, answer?.message);
    tickets.show(answer);
    return answer;
  }

  async function register(command) {
    const sent = name.value;
    if (!sent.trim()) return name.focus();
    const answer = await book({ ...command, player: sent, method: method.chosen(), member }, sent);
    if (answer?.chosen) choose(answer.chosen);
    // The next scan replaces a card that bought nothing.
    else if (!answer?.ok && name.value === sent && /\d/.test(sent)) name.select();
    if (!answer?.ok) return;
    backToUsual();
    // A quick cashier has begun the next name already.
    write(name.value.startsWith(sent) ? name.value.slice(sent.length) : name.value);
  }

  async function giveCard(card, title) {
    const holder = await askHolder(self, title);
    if (holder && (await book({ do: "give_card", card, name: holder.name, member: holder.member }, card))?.ok) write(card);
  }

  async function collect(debt) {
    const paidBy = await ask(debt.title, (answer) => [
      facts(debt.items),
      debt.methods.map(([value, text]) => button("", () => answer(value), text)),
    ]);
    if (paidBy && (await book({ ...debt.command, method: paidBy }, `${name.value}: ${debt.text}`))?.ok) write("");
  }

  // The keyboard goes back to the name, so that the next Enter does not take the check back.
  for (const node of [tickets, account]) node.onclick = ({ target }) => target.closest(".identity") && name.focus({ preventScroll: true });

  // Typing over the whole name begins with another player.
  name.onbeforeinput = () => {
    if (name.value && name.selectionEnd - name.selectionStart === name.value.length) backToUsual();
  };
  form.onkeydown = (event) => {
    const step = event.target === name && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    // By its code, since Option and a digit type a character on a Mac. AltGr types one too, and counts as Ctrl.
    const digit = event.altKey && !event.ctrlKey && !price.hidden && /^Digit([1-9])$/.exec(event.code);
    if (step) matches.step(step);
    else if (digit) price.pick(digit[1] - 1);
    else if (event.key === "Escape") write("");
    else if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
    else if (matches.marked) choose(matches.marked);
    else if (counter && !event.repeat) register(chosenEntry().command);
    event.preventDefault();
  };

  // Esc also leads back from the screens that the desk opens.
  document.onkeydown = ({ key }) => {
    if (key === "Escape" && !self.closed && !self.node.isConnected && !document.querySelector("dialog")) history.back();
  };

  self.onShow = (answer) => {
    tickets.show(answer);
    if (answer?.tickets?.length) write("");
    else name.focus({ preventScroll: true });
  };
  self.follow("counter", {}, (view) => {
    if (!counter) name.focus();
    counter = view;
    fill(banner, view.banner).className = view.admits ? "open" : "warning";
    method.offer(view.methods);
    price.offer(view.prices.map(([value, text], index) => [value, `${index + 1}. ${text}`]));
    price.hidden = view.prices.length < 2;
    fill(keys, say("deskKeys"), !price.hidden && ` ${say("deskPriceKeys")}`);
    drawEntries();
  });
  self.follow("debtors", {}, (players) =>
    keyed(debtors, players.length ? [null, ...players] : [], (each) => (each ? playerLine(each, choose) : part("h3", "", say("deskDebts")))));
  return [banner, part("div", "counter", tickets, form, part("div", "stack aside", lastAction(self, name), tillButton(self), debtors))];
});
