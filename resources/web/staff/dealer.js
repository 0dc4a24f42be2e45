// The dealer's phone: the call for the floor, his table, and his report of who is out.

import { ask, button, chipsField, felt, fill, keyed, link, part, pickMany, pickOne, say, screen, tell } from "./frame.js";

const atTable = () => ({ table: link.head.device.table });
// The page itself shows a call and a report, and the usual confirmation would cover them.
const quietly = async (acting) => (await acting)?.ok && tell("");
const stillIn = (seat) => seat.player && !seat.out;

screen("dealer", (self) => {
  const bell = button("call-floor", () => quietly(self.act({ do: "call_floor", ...atTable() })));
  const [drawn, reports, status, hint] = [part("div", ""), part("div", "stack"), part("div", "stack"), part("p", "quiet")];
  status.setAttribute("role", "status");
  let waited = false;

  async function choose({ seat, player }) {
    const wanted = await ask(player.name, (answer) => [
      button("", () => answer("blind"), say("dealerBigBlind")),
      button("grave", () => answer("out"), say("dealerIsOut")),
    ]);
    if (wanted === "blind") self.act({ do: "set_blinds", ...atTable(), big_blind: seat });
    if (wanted === "out") self.open("report_out", { player: player.id });
  }

  const waiting = (report) =>
    part("div", "due stack tight", part("small", "", say("dealerWaiting")), part("p", "report", report.text),
      button("", () => quietly(self.act(report.take_back)), say("dealerTakeBack")));

  self.follow("dealing", {}, (dealing) => {
    const { table, called, in_play: inPlay } = dealing;
    waited = Boolean(called) || (waited && !dealing.news);
    bell.disabled = Boolean(called) || !table;
    bell.classList.toggle("rung", Boolean(called));
    fill(bell, say(called ? "called" : "call"), called && part("small", "", say("dealerSince", { time: called })));
    const note = (seat) => dealing.reported.includes(seat.player?.entry) && say("dealerReported");
    fill(drawn, table && felt(table, { onSeat: inPlay ? choose : null, enabled: stillIn, note }));
    keyed(reports, dealing.reports, waiting);
    const news = [waited && !called && say("answered"), dealing.news].filter(Boolean);
    fill(status, news.map((text) => part("p", "due", text)));
    fill(hint, table ? inPlay && say("dealerHint") : say("notInPlay", atTable()));
  });
  return [bell, drawn, reports, status, hint];
});

screen("report_out", (self, { player }) => {
  const chosen = new Set([player]);
  const told = new Map();
  const [drawn, details] = [part("div", ""), part("div", "stack")];
  const confirm = button("confirm", send, say("dealerReport"));
  let dealing = null;
  let out = [];
  const withChips = () => out.length > 1 || dealing.in_round;

  // What is typed about a player outlasts every redraw.
  function factsOf({ id }) {
    if (!told.has(id)) told.set(id, { chips: chipsField(say("dealerChips")), order: null, by: new Set() });
    return told.get(id);
  }

  function loser({ who, count, chips, winners }) {
    const facts = factsOf(who);
    const places = Array.from({ length: count }, (_, index) => [index + 1, String(index + 1)]);
    const asking = (title, options) => part("div", "entry", part("span", "", say(title)), options);
    return part("div", "stack loser", part("b", "", who.name), chips && facts.chips,
      count > 1 && asking("dealerOrder", pickOne(places, facts.order, (order) => (facts.order = order), "three")),
      winners.length > 0 && asking(dealing.bounties ? "dealerBounty" : "dealerWinner", pickMany(winners, facts.by)));
  }

  function toggle({ player: { id } }) {
    if (!chosen.delete(id)) chosen.add(id);
    for (const facts of told.values()) facts.order = null;
    draw();
  }

  function draw() {
    const seated = (dealing.table?.seats ?? []).filter(stillIn).map((seat) => seat.player);
    const winners = dealing.names_knockouts ? seated.filter(({ id }) => !chosen.has(id)).map(({ id, name }) => [id, name]) : [];
    out = seated.filter(({ id }) => chosen.has(id));
    for (const { by } of told.values()) for (const id of by) if (!winners.some(([winner]) => winner === id)) by.delete(id);
    const isChosen = (seat) => chosen.has(seat.player.id);
    fill(drawn, dealing.table ? felt(dealing.table, { onSeat: toggle, enabled: stillIn, chosen: isChosen }) : say("notInPlay", atTable()));
    const asked = withChips() || winners.length > 0 ? out : [];
    keyed(details, asked.map((who) => ({ who, count: out.length, chips: withChips(), winners })), loser);
    optional.hidden = !asked.length;
    confirm.disabled = !out.length;
  }

  function send() {
    const unread = withChips() && out.find((who) => Number.isNaN(factsOf(who).chips.count));
    if (unread) return factsOf(unread).chips.require();
    const players = out.map((who) => {
      const { chips, order, by } = factsOf(who);
      return { player: who.id, chips: withChips() ? chips.count : null, order: out.length > 1 ? order : null, by: [...by] };
    });
    return quietly(self.submit({ do: "report_out", ...atTable(), players }));
  }

  const optional = part("small", "", say("dealerOptional"));
  optional.hidden = confirm.disabled = true;
  self.title = say("dealerWhoIsOut");
  self.follow("dealing", {}, (view) => {
    dealing = view;
    draw();
  });
  return [part("small", "", say("dealerSameHand")), drawn, optional, details, confirm];
});
