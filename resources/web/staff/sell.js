// Rebuys and add-ons: to one player, and table by table.

import { button, fill, keyed, part, pickOne, say, screen } from "./frame.js";
import { identityLine } from "./identity.js";
import { draft, figures, seatRow, seatRows, tableTiles, tickOff } from "./table_walk.js";
import { rebuyKnockout } from "./winners.js";

const till = ({ amount, chips }) => figures(["saleCollect", amount], ["saleChips", chips]);

// The payment method is cash again for every sale, since a forgotten choice misbooks the next player.
const USUAL_METHOD = "cash";

screen("sell", (self, { player, what = null, by = null }) => {
  const [way, offers] = [part("div", "entry"), part("div", "stack")];
  let [method, knockout] = [null, null];
  const card = (offer) => {
    const stands = offer.knockout_stands ? (knockout ??= rebuyKnockout(self, player, by)) : null;
    const sell = () => self.submit({ do: "buy", what: offer.what, players: [player], method: method.value, ...stands?.fields() });
    return part(
      "div",
      `slab offer ${offer.what}`,
      part("h2", "", offer.title),
      part("small", "", offer.about),
      stands?.node,
      till(offer.till),
      identityLine(self, offer.identity),
      offer.obstacles.map((text) => part("p", "tone-warning", text)),
      offer.button && button(offer.obstacles.length ? "" : "confirm", sell, offer.button),
    );
  };
  self.follow("sale", { player, what }, (sale) => {
    self.title = sale.name;
    if (!method) fill(way, part("span", "", say("saleMethod")), (method = pickOne(sale.methods, USUAL_METHOD, null, "sale-methods")));
    keyed(offers, sale.offers, card);
  });
  return [way, offers];
});

screen("add_ons", (self, { table = null }) => (table === null ? addOnTables(self) : addOnsAt(self, table)));

function addOnTables(self) {
  const [tiles, foot] = [part("div", "tiles"), part("div", "stack")];
  self.title = say("saleAddOns");
  self.live = true;
  self.follow("add_on_tables", {}, ({ tables, tick_off }) => {
    self.onShow = () => tableTiles(tiles, tables, (table) => self.open("add_ons", { table }), (table) => `add-ons-${table}`);
    self.onShow();
    fill(foot, tickOff(self, tick_off));
  });
  return [tiles, foot];
}

function addOnsAt(self, table) {
  const ticks = draft(`add-ons-${table}`);
  const [list, way, sum] = [part("div", "stack tight"), Object.assign(part("select", ""), { ariaLabel: say("saleMethod") }), part("div", "")];
  const checks = part("div", "stack tight");
  const [all, sell] = [button("", tickAll), button("confirm", sellTicked, say("saleSell"))];
  let shown = null;
  const ticked = () => shown.players.filter((player) => ticks.values[player.entry]);

  function tick({ entry }) {
    if (ticks.values[entry]) delete ticks.values[entry];
    else ticks.values[entry] = true;
    ticks.keep();
    draw();
  }

  function tickAll() {
    const usual = ticked().length ? [] : shown.players.filter((player) => player.usual);
    ticks.clear();
    usual.forEach(tick);
    draw();
  }

  // The table stays open, because those who pay in another way come next.
  async function sellTicked() {
    const answer = await self.act({ do: "buy", what: "addon", players: ticked().map((player) => player.id), method: way.value });
    if (!answer?.ok) return;
    ticks.clear();
    way.value = USUAL_METHOD;
    draw();
  }

  function draw() {
    const rows = seatRows(list, shown.players, (player) => seatRow(player, () => tick(player)));
    for (const { entry, remark } of shown.players) {
      const on = Boolean(ticks.values[entry]);
      rows.get(entry).set(remark, on && "✓").setAttribute("aria-pressed", on);
    }
    const count = ticked().length;
    fill(all, say(count ? "saleUntickAll" : "saleTickAll"));
    fill(sum, till(shown.tills[count]));
    keyed(checks, ticked().map((player) => player.identity).filter(Boolean), (line) => identityLine(self, line));
    sell.disabled = !count;
  }

  const foot = part("div", "slab add-on-till", sum, part("div", "options", way, sell));
  const body = part("div", "stack");
  self.follow("add_ons", { table }, (view) => {
    if (!shown) {
      fill(way, view.methods.map(([method, text]) => new Option(text, method, false, method === USUAL_METHOD)));
      fill(body, all, list, checks, foot);
    }
    shown = view;
    self.title = `${say("saleAddOns")} · ${view.title}`;
    draw();
  });
  return body;
}
