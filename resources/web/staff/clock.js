// The clock. It has a screen of its own, and a change of the level asks first, so that no stray tap makes one.

import { ask, button, fill, part, say, screen } from "./frame.js";
import { calm, choiceButton, redrawing } from "./still.js";

screen("clock", (self) => {
  const [level, buttons, stood] = [part("div", "clock-level"), part("div", "stack"), part("p", "quiet")];
  const stay = (commands) => self.act(commands);
  let name = "";

  async function change({ text, question, action }) {
    // The second half of a double tap must not answer the question.
    const asking = (answer) => calm(part("div", "stack", part("p", "", question), button("grave", () => answer(true), text)));
    if (!(await ask(text, asking))) return;
    // Undo passes over the clock, so say what to set it back to.
    const before = say("clockStood", { time: document.getElementById("time").textContent, level: name });
    if ((await self.act(action))?.ok) stood.textContent = before;
  }

  const draw = redrawing(buttons, ({ pause, nudges, changes }) =>
    fill(
      buttons,
      pause && choiceButton(self, { ...pause, text: pause.label }, "main", stay),
      part("div", "nudges", nudges.map((nudge) => choiceButton(self, nudge, "", stay))),
      changes.map((each) => Object.assign(button("", () => change(each), each.text), { disabled: each.disabled })),
    ),
  );
  Object.assign(self, { live: true, title: say("homeClock") });
  self.follow("clock", {}, (clock) => {
    name = clock.name;
    fill(level, part("b", "", clock.long_name), part("small", "", clock.next));
    draw(clock);
  });
  return [level, buttons, stood];
});
