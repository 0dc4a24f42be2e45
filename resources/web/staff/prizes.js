// The prizes and the standings, and the end of the event with its winner.

import { button, fill, part, pickOne, say, screen, tell, undoButton } from "./frame.js";
import { form, results } from "./forms.js";

const MORE = 100;
const MOST = 2000;

const banner = ({ name, prize, bounties }) =>
  part("div", "winner", part("small", "", say("prizesWinner")), part("b", "", name), part("span", "", prize), part("small", "", bounties));

function standings(self) {
  const node = part("div", "stack");
  let most = 30;
  const list = form(self, "standings", () => ({ most }), ({ rows, more }) => {
    const row = ({ place, name, prize, bounties }) => ({ before: place, name, under: bounties, after: prize });
    const showMore = () => ((most += MORE), list.ask());
    fill(
      node,
      rows.length ? results(rows.map(row)) : part("p", "quiet", say("prizesNobodyOut")),
      more && most + MORE <= MOST && button("", showMore, say("prizesMore")),
    );
  });
  return node;
}

screen("prizes", (self) => {
  const [summary, structure, placed] = [part("div", "stack"), part("div", "stack"), standings(self)];
  const show = (shown) => [structure, placed].forEach((node) => (node.hidden = node !== shown));
  self.title = say("prizesTitle");
  self.follow("prizes", {}, ({ pool, withheld, next, envelopes, deal, rows, winner }) => {
    const facts = part("div", "due stack tight", pool && part("b", "", pool), [...withheld, next, envelopes, ...deal].map((text) => text && part("span", "", text)));
    fill(summary, winner && banner(winner), facts.hasChildNodes() && facts);
    fill(structure, results(rows.map((row) => ({ name: row.place, after: row.prize, marked: row.next }))));
  });
  show(structure);
  return [summary, pickOne([[structure, say("prizesTitle")], [placed, say("prizesStandings")]], structure, show), structure, placed];
});

screen("finished", (self, { answer }) => {
  const top = part("div", "stack");
  tell("");
  self.title = say("finishedTitle");
  // The end can be taken back, here or at the console.
  self.follow("prizes", {}, ({ winner }) => (winner ? fill(top, banner(winner)) : self.back()));
  const mend = [undoButton(answer?.undo), button("", () => self.open("reinstate"), say("finishedWrong"))];
  return [top, part("p", "", say("finishedPay")), part("div", "options", mend), standings(self)];
});
