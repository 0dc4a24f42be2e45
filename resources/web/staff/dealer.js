// The dealer's phone.

import { button, fill, link, part, say, screen } from "./frame.js";

screen("dealer", (self) => {
  const { table } = link.head.device;
  const [bell, status] = [button("bell", () => self.act({ do: "call_floor", table })), part("p", "quiet")];
  status.setAttribute("role", "status");
  let waited = false;
  self.follow("details", {}, ({ called, in_play: inPlay }) => {
    waited ||= Boolean(called);
    bell.disabled = Boolean(called) || !inPlay;
    bell.classList.toggle("rung", Boolean(called));
    fill(bell, say(called ? "called" : "call"), called && part("small", "", say("since", { time: called })));
    fill(status, inPlay ? waited && !called && say("answered") : say("notInPlay", { table }));
  });
  return part("div", "stack dealer", part("h2", "", say("table", { table })), bell, status);
});
