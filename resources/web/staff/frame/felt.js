// One drawn table. The dealer sits at the top, and the seats run clockwise: down the right and up the left.

import { say } from "./link.js";
import { button, part } from "./parts.js";

// `table` is what `drawn_table` gives. All else is optional, and each function is given a seat of that table:
// `onSeat` for a tap, `enabled` (by default the taken seats), `chosen`, `note` for a second line, and `onTable`.
export function felt(table, { onSeat, enabled = (seat) => seat.player, chosen, note, onTable } = {}) {
  const count = table.seats.length;
  const side = Math.floor(count / 2);

  function chair(seat, index) {
    const { player } = seat;
    const name = player ? player.name : say(seat.free ? "empty" : "blocked");
    const line = [player?.bounty, note?.(seat) || (seat.out && say("isOut"))].filter(Boolean).join(" · ");
    const marks = seat.marks.map((mark) => part("span", `marker ${mark}`, mark));
    const content = [
      part("span", "digit", String(seat.seat)),
      part("span", "sitter", part(player ? "b" : "small", "", name), line && part("small", "note", line)),
      marks.length > 0 && part("span", "marks", marks),
    ];
    const tappable = onSeat && enabled(seat);
    const node = tappable ? button("chair", () => onSeat(seat), content) : part("div", "chair", content);
    if (tappable && !player) node.setAttribute("aria-label", `${table.title}, ${say("seat", seat)}`);
    if (tappable && chosen) node.setAttribute("aria-pressed", Boolean(chosen(seat)));
    node.classList.toggle("vacant", !player);
    node.classList.toggle("gone", seat.out);
    node.classList.toggle("idle", Boolean(onSeat && !tappable));
    node.dataset.seat = seat.seat;
    const place = index < side ? "right" : index >= count - side ? "left" : "foot";
    node.classList.add(place);
    node.style.gridRow = 2 + (place === "left" ? count - 1 - index : index);
    return node;
  }

  const words = [part("b", "", table.title), part("small", "", table.seated)];
  const label = onTable ? button("label", () => onTable(table), words) : part("div", "label", words);
  const node = part("div", "felt", label, table.seats.map(chair));
  node.dataset.table = table.number;
  return Object.assign(node, { role: "group", ariaLabel: table.title });
}
