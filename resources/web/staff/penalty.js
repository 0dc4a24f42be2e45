// A warning, a penalty or a disqualification for one player, and the penalties that are running.

import { ask, button, chipsField, field, figure, fill, input, keyed, part, pickOne, playerPicker, say, screen, tell, view } from "./frame.js";
import { following } from "./table_walk.js";

const readOut = ({ sentence, follows }) => [part("b", "sentence", sentence), part("p", "tone-muted", follows)];

function running(self, { id, name, where, hands, left }) {
  const set = (count) => () => self.act({ do: "set_penalty", player: id, hands: count });
  const buttons = part("div", "options", button("", set(hands - 1), say("penaltyLess")), button("", set(0), say("penaltyEnd")));
  return part("div", "slab serving", part("div", "", part("b", "", name), part("small", "", ` ${where}\n${left}`)), buttons);
}

screen("penalty", (self, { player = null }) => (player === null ? penalties(self) : penalise(self, player)));

function penalties(self) {
  const [list, hint] = [part("div", "stack"), part("p", "quiet")];
  self.title = say("penaltyTitle");
  self.live = true;
  self.follow("penalties", {}, (shown) => {
    keyed(list, shown.running, (each) => running(self, each));
    fill(hint, shown.hint);
  });
  return [playerPicker(self, ({ id }) => self.open("penalty", { player: id })), list, hint];
}

function penalise(self, player) {
  const [body, record, steps, words] = [part("div", "stack"), part("div", "stack tight"), part("div", "entry"), part("div", "slab foreseen")];
  const amount = chipsField(say("penaltyAmount"), { oninput: describe });
  const note = input({ maxLength: 200, oninput: describe });
  const give = button("confirm", () => (sanction === "disqualification" ? disqualify() : log()));
  const rest = Object.assign(part("div", "stack", steps, amount, field(say("penaltyNote"), note), words, give), { hidden: true });
  const look = following(self, "penalty_words", (said) => fill(words, said.problem ? part("p", "tone-warning", said.problem) : readOut(said)));
  let [shown, offence, sanction] = [null, null, null];
  const chosen = () => ({ player, offence, sanction, amount: (sanction !== "warning" && amount.count) || 0, reason: note.value });

  function describe() {
    look(chosen());
  }

  function setStep(step, count) {
    const leaves = step === "disqualification";
    sanction = step;
    amount.input.value = count ? figure(count) : "";
    amount.input.disabled = step === "warning";
    fill(amount.firstChild, say(leaves || step === "chips" ? "penaltyLeaving" : "penaltyAmount"));
    fill(give, say(leaves ? "penaltyAskToDisqualify" : "penaltyLog"));
    describe();
  }

  function suggest(picked) {
    const { penalty, text } = shown.suggested[picked];
    const picker = pickOne(shown.steps, penalty.sanction, (step) => setStep(step, shown.first_amounts[step]));
    offence = picked;
    fill(steps, part("span", "", `${say("penaltyStep")} · ${text}`), picker);
    setStep(penalty.sanction, penalty.amount);
    if (!rest.hidden) return;
    rest.hidden = false;
    steps.scrollIntoView({ behavior: "smooth" });
  }

  // The sentence stays until he has read it out.
  function announce(said, answer) {
    fill(body, part("div", "slab given", said ? readOut(said) : answer.text), button("confirm", () => self.done(answer), say("ok")));
    scrollTo(0, 0);
  }

  async function log() {
    if (sanction !== "warning" && amount.require() === null) return;
    const given = chosen();
    const answer = await self.act({ do: "penalise", ...given });
    if (!answer?.ok) return;
    announce(null, answer);
    announce(await view("penalty_words", given), answer);
  }

  async function disqualify() {
    if (amount.require() === null) return;
    const given = chosen();
    give.disabled = true;
    const said = await view("penalty_words", given);
    give.disabled = false;
    if (!said || self.closed) return;
    if (said.problem) return tell(said.problem, true);
    const sure = await ask(say("penaltyDisqualify"), (answer) => [
      part("div", "slab", readOut(said)),
      part("p", "", say("penaltyKeepsPrize")),
      button("grave", () => answer(true), say("penaltyDisqualify")),
    ]);
    const answer = sure && (await self.act({ do: "disqualify", player, chips: given.amount, reason: given.reason, offence: given.offence }));
    if (answer?.ok) announce(said, answer);
  }

  self.follow("penalty", { player }, (latest) => {
    if (!shown) fill(body, record, part("div", "entry", part("span", "", say("penaltyOffence")), pickOne(latest.offences, null, suggest)), rest);
    shown = latest;
    self.title = latest.player.name;
    const earlier = latest.earlier.map(([time, text]) => part("li", "", part("small", "", time), text));
    fill(
      record,
      latest.running && running(self, latest.running),
      part("h3", "", say("penaltyEarlier")),
      earlier.length ? part("ul", "offences", earlier) : part("p", "", say("penaltyClean")),
    );
  });
  return body;
}
