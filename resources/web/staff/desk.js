// The registration desk.

import { field, fill, input, part, playerLine, say, screen } from "./frame.js";
import { ownActions } from "./own.js";

screen("desk", (self) => {
  const name = input({ maxLength: 80, autocapitalize: "words", enterKeyHint: "go", oninput: typed });
  const method = part("select", "");
  const [confirm, closed, ticket] = [part("button", "confirm"), part("p", "warning"), part("div", "ticket")];
  const [known, own] = [part("div", "stack tight"), part("div", "stack")];
  const form = part("form", "stack", field(say("name"), name), known, field(say("method"), method), confirm);
  ticket.setAttribute("role", "status");
  let end = null;

  function take(text) {
    name.value = text;
    typed();
  }

  function typed() {
    const q = name.value.trim();
    const rows = (players) => players.map((player) => playerLine(player, () => take(player.name)));
    const draw = ({ players }) => fill(known, players.length > 0 && [part("h3", "", say("known")), rows(players)]);
    end?.();
    end = q ? self.follow("find", { q, most: 4 }, draw) : void fill(known);
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    const sent = name.value;
    const answer = await self.act({ do: "register", player: sent, method: method.value });
    if (answer?.chosen) take(answer.chosen.name);
    if (!answer?.ok) return;
    const [sale] = answer.sold;
    fill(ticket, part("span", "", say("registered", sale)), part("b", "", sale.where));
    if (name.value === sent) take("");
    name.focus();
  };

  self.follow("details", {}, (details) => {
    if (!method.length) fill(method, Object.entries(details.methods).map(([value, title]) => new Option(title, value)));
    fill(closed, !details.entry_open && say("closed"));
    fill(own, ownActions(details.own));
    confirm.textContent = say("register", details);
  });
  return [closed, ticket, form, own];
});
