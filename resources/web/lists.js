// The levels, prizes, standings and rules on the players' page.
import { blinds, el, fill, live, money, number, t } from "./base.js";

export const byId = (id) => document.getElementById(id);
export const hint = (message) => el("p", { class: "muted" }, t(message));

export async function rowsAt(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

// One request at a time, and one more if asked meanwhile. A failed one is tried again.
export function patiently(load) {
  let busy = false, wanted = false;
  return async () => {
    wanted = true;
    if (busy) return;
    busy = true;
    while (wanted) {
      wanted = false;
      const rest = await load().then(() => 200, () => ((wanted = true), 3000));
      await new Promise((done) => setTimeout(done, rest));
    }
    busy = false;
  };
}

const cells = (...texts) => texts.map((text) => el("td", {}, text));
const table = (heads, rows) => el("table", {}, el("tr", {}, heads.map((head) => el("th", { scope: "col" }, t(head)))), rows);

function levels() {
  const now = live.clock().row;
  let count = 0;
  const rows = live.levels.map((level, row) => {
    const mark = { class: row < now && "past", "aria-current": row === now && "true" };
    if (!level.break) count++;
    const closes = row === live.view.entry_closes_after;
    const across = (text) => el("td", { colspan: 4 }, text);
    return [
      el("tr", mark, level.break
        ? across(level.ends_day ? t("End of day {day}", { day: live.dayOf(row) }) : t("Break of {minutes} min", level))
        : cells(count, blinds(level), level.ante ? number(level.ante) : "–", level.minutes)),
      closes && el("tr", { class: "past" }, across(t("Late entry closes"))),
    ];
  });
  fill(byId("tab-levels"), table(["Level", "Blinds", "Ante", "Minutes"], rows));
}

function paged(name, heads, empty, line) {
  let pages = 1;
  const load = patiently(async () => {
    const rows = [];
    let total = Infinity;
    for (let page = 0; page < pages && rows.length < total; page++) {
      const answer = await rowsAt(`/api/${name}?from=${rows.length}`);
      rows.push(...answer.rows);
      total = answer.total;
    }
    const more = rows.length < total && el("button", { onclick: () => (pages++, load()) }, t("Show more"));
    fill(byId(`tab-${name}`), rows.length ? table(heads, rows.map(line)) : hint(empty), more);
  });
  return load;
}

const prizes = paged("prizes", ["Place", "Prize"], "Prizes appear once players have registered.", (row) =>
  el("tr", {}, cells(number(row.first) + (row.last > row.first ? `–${number(row.last)}` : ""), money(row.prize))));

const standings = paged("standings", ["Place", "Player", "Prize"], "Nobody is out yet.", (row) =>
  el("tr", { "aria-current": row.id === live.player?.id && "true" },
    cells(number(row.place), row.player, row.prize ? money(row.prize) : "")));

let rulesShown = "";
const rules = patiently(async () => {
  const query = byId("about").value.trim();
  const { rows } = await rowsAt(`/api/rules?lang=${window.LANGUAGE}&q=${encodeURIComponent(query)}`);
  // Drawing them again would close the rule that is being read.
  if (rulesShown === (rulesShown = JSON.stringify([query, rows]))) return;
  fill(byId("articles"), !rows.length && hint("No rule matches."), rows.map((rule, index) => [
    !query && rule.topic !== rows[index - 1]?.topic && el("h2", {}, rule.topic),
    el("details", { class: "card", open: Boolean(query) && index === 0 },
      el("summary", {}, rule.title),
      el("p", {}, rule.text),
      [rule.note, rule.source].map((text) => text && el("p", { class: "muted" }, text))),
  ]));
});
byId("about").placeholder = t("Search the rules");
byId("about").setAttribute("aria-label", t("Search the rules"));
byId("about").addEventListener("input", rules);

export const lists = { levels, prizes, standings, rules };
