// The floor phone's first screen: the key figures, the search, To do and the tables.
// What others do moves nothing that is in sight. The screen is laid out anew when he comes back to it or acts on it.

import { button, fill, keyed, link, part, playerPicker, say, screen } from "./frame.js";
import { dueCard, dueElsewhere, playersElsewhere } from "./other_events.js";
import { choiceButton, redrawing, remark } from "./still.js";
import { annotatedFelt } from "./table.js";
import { todoCard } from "./todo.js";

const WAKING_MS = 1500;
const DRAWN_UP_TO = 8; // a little fewer than the laptop draws, so that one more table does not turn all into tiles

function keyFigures(self) {
  const [figures, pause] = [part("div", "key-figures"), part("div", "pause")];
  const figure = ({ title, value, stressed }) => part("div", stressed ? "stressed" : "", part("small", "", title), part("b", "", value));
  const drawPause = redrawing(pause, (choice) => fill(pause, choice && choiceButton(self, choice, "", (commands) => self.act(commands))));
  const draw = (home) => {
    keyed(figures, home.figures, figure);
    drawPause(home.pause);
  };
  return { node: part("div", "top-row", figures, pause), draw };
}

// To do lies in a box that keeps its height. If the cards outgrow it, they scroll, and one tap shows them all.
function toDo(self) {
  const [cards, box] = [part("div", "stack tight"), part("div", "todo-box")];
  const all = button("show-all", fit, say("homeShowAll"));
  const moves = button("reopen", () => self.open("moves"), say("whoGoesWhere"));
  const node = part("div", "todo", part("div", "caption", part("h2", "", say("homeToDo")), moves), fill(box, cards, all));

  function fit() {
    all.hidden = true;
    box.style.height = "";
    if (box.offsetHeight) box.style.height = `${box.offsetHeight}px`;
  }

  async function send(commands) {
    const answer = await self.submit(commands);
    if (answer?.ok && commands[0].do === "draw_button") self.open("button", { drawn: true });
  }

  const drawCards = redrawing(box, (list) => {
    keyed(cards, list, (card) => (card.due ? dueCard(card) : todoCard(self, card, send)));
    box.scrollTop = 0;
    if (box.style.height) all.hidden = cards.offsetHeight <= box.offsetHeight;
    else fit();
  });
  let [own, elsewhere] = [null, []];
  // What is due in other events comes after this one's, or instead of its "Nothing to do", and before what only lies ahead.
  function drawAll() {
    if (!own) return;
    const shown = own.filter((card) => !(elsewhere.length && card.kind === "NothingToDo"));
    const due = shown.filter((card) => !card.outlook).length;
    drawCards([...shown.slice(0, due), ...elsewhere, ...shown.slice(due)]);
  }

  self.follow("events", {}, (events) => {
    elsewhere = dueElsewhere(events);
    drawAll();
  });
  const draw = (home) => {
    own = home.cards;
    drawAll();
    moves.hidden = !home.moved;
  };
  return { node, draw, fit };
}

function tile(self, { number, seated, remark, urgent }) {
  const words = [part("b", "", say("table", { table: number })), part("span", "", seated), part("small", "", remark)];
  return button(`room-tile ${urgent ? "urgent" : ""}`, () => self.open("table", { table: number }), words);
}

// Each table has a slot. That of a table that has gone stays until the screen is laid out anew.
function tables(self) {
  const node = part("div", "");
  const slots = new Map();
  const onSeat = ({ player }) => self.open("player", { player: player.id });
  const onTable = ({ number }) => self.open("table", { table: number });
  let [room, drawn] = [null, null];

  function slotFor(number) {
    const slot = part("div", "slot");
    const sitting = redrawing(slot, () => {});
    slot.draw = (table) => {
      sitting(table && drawn ? table.seats.map((seat) => seat.player?.id) : Boolean(table));
      if (!table && drawn) slot.style.minHeight = `${slot.offsetHeight}px`;
      const gone = () => remark(say("notInPlay", { table: number }));
      keyed(slot, [table ?? null], table ? (each) => (drawn ? annotatedFelt(each, { onSeat, onTable }) : tile(self, each)) : gone);
    };
    return slot;
  }

  function draw(latest) {
    room = latest;
    if (!slots.size || (drawn && !room.drawn)) {
      drawn = room.tiles.length <= DRAWN_UP_TO;
      node.className = drawn ? "drawn-tables" : "room-tiles";
      slots.clear();
      fill(node);
    }
    const inPlay = new Map((drawn ? room.drawn : room.tiles).map((table) => [table.number, table]));
    // A new table goes to the end for now, whatever its number.
    for (const number of inPlay.keys()) if (!slots.has(number)) node.append(slots.set(number, slotFor(number)).get(number));
    for (const [number, slot] of slots) slot.draw(inPlay.get(number));
  }

  function fit() {
    slots.clear();
    if (room) draw(room);
  }

  const tileFor = (typed) => room?.tiles.filter(({ number }) => String(number) === typed).map((each) => tile(self, each));
  return { node, draw, fit, tileFor };
}

screen("floor", (self) => {
  const [top, due, room] = [keyFigures(self), toDo(self), tables(self)];
  const [rest, byNumber, waiting] = [part("div", "stack", due.node, room.node), part("div", "stack"), part("span", "count")];
  const search = playerPicker(self, (player) => self.open("player", { player: player.id }), { label: say("find"), onType });
  const to = (name, word) => button("", () => self.open(name), say(word));
  const bar = [button("", toTop, say("homeToDo"), waiting), to("clock", "homeClock"), to("rulings", "homeRulings")];
  let [awaited, awakeAt] = [null, 0];
  const others = playersElsewhere();
  search.input.after(byNumber);
  search.lastChild.before(others.node);

  function onType(typed) {
    fill(byNumber, room.tileFor(typed));
    others.look(typed);
    rest.hidden = Boolean(typed);
    if (!typed) fit();
  }

  function fit() {
    due.fit();
    room.fit();
  }

  function toTop() {
    search.clear();
    scrollTo(0, 0);
  }

  // What his own action has changed may be drawn just after its answer, and a phone that wakes has to catch up.
  function settle() {
    if (link.version === awaited || performance.now() < awakeAt) fit();
    queueMicrotask(() => (awaited = null));
  }

  document.addEventListener("visibilitychange", () => document.hidden || (awakeAt = performance.now() + WAKING_MS));
  self.onShow = (answer) => {
    awaited = answer?.version > link.version ? answer.version : null;
    if (answer) search.clear();
    else fit();
  };
  self.follow("home", {}, (home) => {
    top.draw(home);
    due.draw(home);
    waiting.textContent = home.cards.filter((card) => !card.outlook).length || "";
    settle();
  });
  self.follow("room_tables", {}, (latest) => {
    room.draw(latest);
    settle();
  });
  return [top.node, search, rest, part("nav", "floor-bar", bar, to("more", "homeMore"))];
});

screen("more", (self) => {
  const node = part("div", "stack tight");
  Object.assign(self, { live: true, title: say("homeMore") });
  self.follow("more", {}, redrawing(node, (choices) => fill(node, choices.map((choice) => choiceButton(self, choice, "entry-point")))));
  return node;
});
