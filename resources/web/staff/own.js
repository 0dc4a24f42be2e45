// What was last done on this phone, and its undo.

import { button, fill, part, say, screen, undoButton } from "./frame.js";

screen("own", (self, { title = say("ownTitle") }) => {
  const node = part("div", "stack");
  const line = (action) =>
    part(
      "li",
      action.undone ? "undone" : "",
      part("small", "", action.at),
      part(
        "div",
        "stack tight",
        part("span", "", action.text),
        action.undo && undoButton(action.undo),
        action.why_not && part("small", "", action.why_not),
        action.reinstate?.map((player) => button("", () => self.open("reinstate", { player: player.id }), say("ownReinstate", player))),
      ),
    );
  self.title = title;
  self.follow("own", {}, ({ actions }) => {
    fill(node, actions.length ? part("ul", "own", actions.map(line)) : part("p", "quiet", say("ownNothing")));
  });
  return node;
});
