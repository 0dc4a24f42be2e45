// A player who was eliminated by mistake comes back, alone or in exchange for the one who really went out.

import { button, choice, felt, fill, keyed, nameAndSeat, part, pickOne, playerLine, playerPicker, say, screen } from "./frame.js";
import { drawnOnce, form, results } from "./forms.js";

function whoWasIt(self) {
  const [heading, list] = [part("h3", ""), part("div", "stack tight")];
  const last = part("div", "stack", heading, list);
  const choose = (player) => self.open("reinstate", { player: player.id });
  self.follow("last_out", {}, ({ players }) => {
    heading.textContent = say(players.length ? "backLast" : "backNobody");
    keyed(list, players, (player) => playerLine(player, choose));
  });
  return [playerPicker(self, choose, { playing: false, onType: (text) => (last.hidden = Boolean(text)) }), last];
}

function correction(self, player) {
  let [exchanging, other, seat] = [false, null, null];
  const [who, table, outcome] = [part("div", "who"), part("div", "stack"), part("div", "stack")];
  const picker = playerPicker(self, (found) => (picker.clear(), chooseOther(found)), { playing: false });
  const others = part("div", "stack", part("h3", "", say("backOther")), table, picker);
  const kinds = [[false, say("backStillIn")], [true, say("backWrong")]];
  const kind = pickOne(kinds, false, (value) => ((exchanging = value), chooseOther(null)));
  const confirm = button("confirm", async () => {
    const command = await change.command();
    if (command && Boolean(other) === exchanging) self.submit(command);
  });
  const change = form(self, "reinstating", () => ({ player, other: other?.id, seat }), draw);

  function chooseOther(found) {
    [other, seat] = [found, null];
    change.ask();
  }

  function seats(view) {
    const take = (place) => () => ((seat = place), change.ask());
    const option = ([number, chair, words]) => choice(String(view.seat) === String([number, chair]), take([number, chair]), words);
    return view.seats.length > 1 && [part("h3", "", say("backSeat")), part("div", "options", view.seats.map(option))];
  }

  function draw(view) {
    const ready = Boolean(other) === exchanging;
    fill(who, nameAndSeat(view.player));
    others.hidden = ready;
    drawnOnce(table, view.table, () => view.table && felt(view.table, { onSeat: (each) => chooseOther(each.player) }));
    const changes = view.changes?.map(({ name, place, prize }) => ({ name, after: place, underAfter: prize }));
    fill(
      outcome,
      other && [part("h3", "", say("backOther")), playerLine(other, () => chooseOther(null))],
      ready && view.problem && part("p", "warning", view.problem),
      ready && view.command && [
        seats(view),
        view.consequences && part("p", "due", view.consequences),
        part("h3", "", say("backChanges")),
        results(changes),
        view.more && part("small", "", view.more),
      ],
    );
    confirm.textContent = say(exchanging ? "backExchange" : "backReinstate");
    [confirm.hidden, confirm.disabled] = [!ready, !view.command];
  }

  return [who, kind, others, outcome, confirm];
}

screen("reinstate", (self, { player }) => {
  self.title = say("backTitle");
  return player == null ? whoWasIt(self) : correction(self, player);
});
