// A smart TV's lobby, and its choice among the open events. ECMAScript 5, because old TVs run it.
(function (live) {
  "use strict";
  var ASK_MS = 2000, OFFER_MS = 60000, LEFT = 37, RIGHT = 39;
  var lobby = document.getElementById("lobby"), button = document.getElementById("turn");
  var rows = [], listed = "", heard = 0, asked = -ASK_MS, offering;

  function add(parent, kind, text) {
    var node = parent.appendChild(document.createElement("div"));
    node.className = kind;
    node.textContent = text;
    return node;
  }

  function list() {
    var columns = rows.length > 6 ? 2 : 1, lines = Math.ceil(rows.length / columns);
    lobby.textContent = "";
    lobby.className = columns > 1 ? "narrow" : "wide";
    rows.forEach(function (row, number) {
      var card = add(lobby, "event " + row.mood, ""), note = row.entry || row.until;
      card.style.left = Math.floor(number / lines) * 50.5 + "%";
      card.style.top = (number % lines) * 100 / lines + "%";
      card.style.height = 100 / lines - 1.2 + "%";
      card.style.fontSize = Math.min(columns > 1 ? 23 / lines : 26 / lines, columns > 1 ? 4.4 : 5.6) + "vh";
      card.style.borderColor = row.colour;
      add(card, "name fit", columns > 1 || row.name.length > 32 ? row.label : row.name);
      add(card, "level fit", row.level);
      add(card, "blinds fit", row.blinds);
      add(card, "time fit", "").id = "time-" + number;
      add(card, "players fit", row.players);
      add(card, row.entry ? "note entry fit" : "note fit", columns > 1 ? note.split(" \u00b7 ")[0] : note);
    });
  }

  function ask() {
    var request = new XMLHttpRequest();
    asked = live.steady();
    request.open("GET", "/api/lobby?lang=" + window.LANGUAGE);
    request.onload = function () {
      if (request.status !== 200) return;
      rows = JSON.parse(request.responseText).rows;
      heard = live.steady();
      if (listed === (listed = request.responseText.replace(/"left_ms":\d+/g, ""))) return;
      list();
      count();
      live.fit(true);
    };
    request.send();
  }

  function count() {
    rows.forEach(function (row, number) {
      var left = Math.max(0, row.left_ms - (row.running ? live.steady() - heard : 0));
      live.write("time-" + number, row.left_ms === null ? "" : live.countdown(Math.ceil(left / 1000)));
    });
  }

  // The lobby stands in for an event that is not open, as long as there are several.
  live.inLobby = function () { return live.events.length > 1 && live.wanted !== null && !live.listed(live.wanted); };

  function offer() {
    button.className = "";
    clearTimeout(offering);
    offering = setTimeout(function () { button.className = "unseen"; }, OFFER_MS);
  }

  function turn(step) {
    if (live.events.length < 2) return;
    var ids = live.events.map(function (event) { return event.id; }).concat("lobby");
    var shown = ids.indexOf(live.inLobby() ? "lobby" : live.view.event_id);
    live.want(ids[(shown + step + ids.length) % ids.length]);
    offer();
  }

  button.addEventListener("click", function (event) {
    event.stopPropagation();
    turn(1);
  });
  document.addEventListener("keydown", function (event) {
    if (event.keyCode === LEFT || event.keyCode === RIGHT) turn(event.keyCode === LEFT ? -1 : 1);
  });
  live.connect(null, function () {
    var several = live.events.length > 1;
    if (several && button.hidden) offer();
    button.hidden = !several;
    if (!live.inLobby()) return;
    if (live.steady() - asked >= ASK_MS) ask();
    count();
  });
})(window.live);
