// The floor's phone: calls, the clock, and the way from a table or a name to what can be done there.

import { eliminating, moving, outInRound, ruling, seated } from "./staff.forms.js";
import { link, say } from "./staff.link.js";
import { act, button, fill, finder, input, nameAndSeat, ownActions, part, tell } from "./staff.parts.js";

export function floor() {
  const [calls, stage] = [part("div", "calls"), part("div", "stack")];
  const screens = [home()];
  calls.setAttribute("aria-live", "assertive");
  let calling = [];

  function show() {
    const screen = screens.at(-1);
    screen.draw?.();
    const back = button("back", () => history.back(), "‹");
    back.setAttribute("aria-label", say("back"));
    const title = Object.assign(part("h2", "", screen.title), { tabIndex: -1 });
    fill(stage, screens.length > 1 && part("div", "heading", back, title), screen.node);
    title.focus();
    scrollTo(0, 0);
  }

  function open(screen) {
    tell("");
    history.pushState(screens.length, "");
    screens.push(screen);
    show();
  }

  window.onpopstate = ({ state }) => {
    screens.splice((state ?? 0) + 1);
    if (document.querySelector("#note.bad")) tell("");
    if (link.view) show();
  };

  function done(text) {
    tell(text ?? link.view.details.own[0]?.text ?? "");
    screens[0].clear();
    if (screens.length > 1) history.go(1 - screens.length);
  }

  function playerRow(player) {
    return button("line", () => open(playerScreen(player)), nameAndSeat(player));
  }

  function tableTile(table) {
    const name = say("table", { table: table.number });
    return button("tile", () => open(tableScreen(table.number)), part("b", "", name), part("small", "", seated(table)));
  }

  function home() {
    const search = input({ type: "search", placeholder: say("find"), oninput: draw });
    search.setAttribute("aria-label", say("find"));
    const [due, found, rest] = [part("div", "stack tight"), part("div", "stack"), part("div", "stack")];
    const matching = finder(draw);

    function draw() {
      const { details, clock, phase } = link.view;
      const typed = search.value.trim();
      const tables = details.tables.filter((table) => String(table.number).startsWith(typed));
      const matches = matching(typed);
      const players = typed ? (matches ?? []) : details.players.filter((player) => !player.table);
      const nothing = !tables.length && (!typed || matches?.length === 0);
      fill(due, details.due.map((text) => part("p", "due", text)));
      fill(
        found,
        tables.length > 0 && part("div", "tiles", tables.map(tableTile)),
        nothing && part("p", "quiet", say(typed ? "nobody" : phase === "registering" ? "noTables" : "over")),
        players.map(playerRow),
      );
      rest.hidden = Boolean(typed);
      const verb = clock.running ? "pause" : "resume";
      fill(
        rest,
        phase === "running" && button("", () => act({ do: verb }), say(verb)),
        button("", () => open(ruling(null, null, done)), say("ruling")),
        ownActions(details.own),
      );
    }

    return { node: part("div", "stack", due, search, found, rest), draw, clear: () => (search.value = "") };
  }

  function tableScreen(number) {
    const node = part("div", "stack tight");

    function seatRow(table, id, seat) {
      const player = link.view.details.players.find((each) => each.id === id);
      const marks = Object.entries({ button: "D", small_blind: "SB", big_blind: "BB" })
        .filter(([position]) => table.known_hand?.[position] === seat)
        .map(([position, mark]) => part("span", `marker ${position}`, mark));
      const name = player ? part("b", "", player.name) : part("small", "", say(table.free.includes(seat) ? "empty" : "blocked"));
      if (player && outInRound(link.view, player)) name.append(part("small", "out", say("isOut")));
      const row = button("line place", () => open(playerScreen(player)), part("span", "digit", String(seat)), name, marks);
      return Object.assign(row, { disabled: !player });
    }

    function draw() {
      const table = link.view.details.tables.find((each) => each.number === number);
      if (!table) return fill(node, part("p", "quiet", say("notInPlay", { table: number })));
      const rows = table.seats.map((id, index) => seatRow(table, id, index + 1));
      const unknown = link.view.phase === "running" && !table.known_hand && part("p", "quiet", say("unknown"));
      fill(node, rows, unknown, button("", () => open(ruling(number, null, done)), say("ruling")));
    }

    return { title: say("table", { table: number }), node, draw };
  }

  function playerScreen({ id, name }) {
    const node = part("div", "stack");

    function draw() {
      const { details, phase } = link.view;
      const player = details.players.find((each) => each.id === id && each.name === name);
      if (!player) return fill(node, part("p", "quiet", say("gone", { name })));
      const table = details.tables.find((each) => each.number === player.table);
      const setBlind = async () => {
        const answer = await act({ do: "set_blinds", table: table.number, big_blind: table.seats.indexOf(id) + 1 });
        if (answer?.ok) done();
      };
      const running = phase === "running";
      fill(
        node,
        part("p", "where", player.where),
        outInRound(link.view, player) && part("p", "due", say("inRound")),
        running && button("grave", () => open(eliminating(player, done)), say("out")),
        button("", () => open(moving(player, done)), say("move")),
        running && table && button("", setBlind, say("bigBlind")),
        button("", () => open(ruling(player.table, player, done)), say("ruling")),
      );
    }

    return { title: name, node, draw };
  }

  function callRow({ table, since }) {
    const words = part("div", "", part("b", "", say("calls", { table })), part("small", "", say("since", { time: since })));
    return part("div", "calling", words, button("", () => act({ do: "answer_call", table }), say("answer")));
  }

  function draw() {
    const now = link.view.details.calls;
    if (now.some((call) => !calling.includes(call.table))) navigator.vibrate?.([200, 100, 200]);
    const tables = now.map((call) => call.table);
    if (String(tables) !== String(calling)) fill(calls, now.map(callRow));
    calling = tables;
    screens.at(-1).draw?.();
  }

  show();
  return { node: part("div", "stack", calls, stage), draw };
}
