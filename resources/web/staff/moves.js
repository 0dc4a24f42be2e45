// Who goes where, after a command that has moved players.

import { button, moveList, say, screen, tell } from "./frame.js";

screen("moves", (self, { answer }) => {
  self.title = say("whoGoesWhere");
  if (!answer.places.length) tell("");
  return [moveList(answer.moves), button("confirm", () => self.done(), say("ok"))];
});
