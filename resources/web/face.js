// Writes the clock into the players' page and the TV's page. ECMAScript 5, because old TVs run it too.
(function (live) {
  "use strict";
  var t = live.t, write = live.write;

  function ante(level) {
    if (!level.ante) return "";
    return t(level.ante_by === "each" ? "Ante {ante}" : "Big blind ante {ante}", { ante: live.number(level.ante) });
  }

  function note(view, clock) {
    if (view.phase === "registering") return t("Not started");
    if (view.hand_for_hand) return t("Hand for hand");
    return clock.running ? "" : t("Paused");
  }

  function heading(view, clock) {
    if (view.phase === "finished") return t("Finished");
    if (view.phase === "cancelled") return t("Cancelled");
    if (view.returns_to || clock.endsDay) return t("End of day {day}", { day: view.returns_to ? view.day : live.dayOf(clock.row) });
    return clock.onBreak ? t("On break") : t("Level {level}", { level: clock.level });
  }

  function next(level) { return t("Next: {blinds}", { blinds: live.blinds(level) }); }

  live.face = function (clock) {
    var view = live.view, over = view.phase === "finished" || view.phase === "cancelled";
    var stopped = over || view.returns_to;
    // In a break and overnight, what matters is what comes after.
    var ahead = view.returns_to || (clock.onBreak && clock.next);
    var mood = stopped ? "over" : clock.onBreak ? "break" : clock.running && clock.seconds <= 60 ? "ending" : "";
    document.title = view.name;
    document.getElementById("face").className = mood;
    document.getElementById("played").style.width = (clock.progress * 100).toFixed(1) + "%";
    write("name", view.name);
    write("announcement", view.announcement);
    write("level", heading(view, clock));
    write("note", stopped ? "" : note(view, clock));
    write("time", live.countdown(clock.seconds));
    if (over) write("blinds", view.winner ? t("Winner: {name}", { name: view.winner }) : "");
    else write("blinds", ahead ? next(ahead) : live.blinds(clock.blinds));
    write("ante", over ? "" : ante(ahead || clock.blinds));
    write("next", over || ahead || !clock.next ? "" : next(clock.next));
    write("left", live.number(view.remaining) + " / " + live.number(view.entries));
    write("average", live.number(view.average));
    write("pool", live.money(view.pool));
    write("until", t(clock.nextBreak && clock.nextBreak.ends_day ? "Day ends in" : "Next break"));
    write("break", stopped || clock.endsDay || !clock.nextBreak ? "–" : live.countdown(clock.toBreak));
  };
})(window.live);
