// What forms share whose view is worked out anew from all that has been entered.

import { fill, part, say, tell } from "./frame.js";

const TYPING_MS = 250;
const PATIENCE_MS = 3000;

// Follows a view with the arguments that `entered()` gives. `ask()` follows it anew after they have changed, and
// `typed()` does so once the typing stops. `command()` gives the view's `command` for the latest arguments, so that a
// quick thumb never confirms an older one. It gives null if that does not come soon: the tap must not act much later.
export function form(self, name, entered, draw) {
  let [end, latest, timer] = [null, null, null];
  const waiting = [];

  function forget() {
    clearTimeout(timer);
    end?.();
    [end, latest] = [null, null];
  }

  function ask() {
    forget();
    end = self.follow(name, entered(), (view) => {
      draw((latest = view));
      for (const resolve of waiting.splice(0)) resolve(view);
    });
  }

  function typed() {
    forget();
    timer = setTimeout(ask, TYPING_MS);
  }

  async function command() {
    if (!end) ask();
    const view = latest ?? (await new Promise((resolve) => waiting.push(resolve) && setTimeout(resolve, PATIENCE_MS)));
    if (!view && !self.closed) tell(say("formUnanswered"), true);
    return (!self.closed && view?.command) || null;
  }

  ask();
  return { ask, typed, command };
}

const drawnFrom = new WeakMap();

// Fills a node with `make()`, unless it already shows these facts.
export function drawnOnce(node, facts, make) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(node) !== key) fill(node, make());
  drawnFrom.set(node, key);
}

// A list of results. Each has a `name` with small words under it, and a place or an amount at either side.
export function results(rows) {
  const line = ({ before, name, under, after, underAfter, marked }) =>
    part(
      "li",
      marked ? "marked" : "",
      before && part("span", "place", before),
      part("div", "name", part("b", "", name), under && part("small", "", under)),
      part("div", "result", part("b", "", after), underAfter && part("span", "", underAfter)),
    );
  return part("ul", "results", rows.map(line));
}
