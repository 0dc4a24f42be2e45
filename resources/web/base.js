// What the pages for phones share. `connect(draw, ticker)` keeps a page live, and says when it is stale.
import "/words.js";
import "./live.js";

export const live = window.live;
export const { t, number, money, countdown, blinds, clock, connect, write } = live;

// el("button", { class: "primary", onclick }, "text", node). A string is always text, never markup.
export function el(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes || {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.textContent = "";
  node.append(...children.flat(Infinity).filter((child) => child != null && child !== false && child !== ""));
  return node;
}

// A browser may forbid storage; the page then forgets on reload.
export function remembered(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

// What a row wins, in words: its cash, a ticket, goods, and what a tie leaves open.
export function prizeOf({ prize, parts }) {
  if (!parts) return prize ? money(prize) : "";
  const ticket = (value) => (value ? [t("Ticket ({value})", { value: money(value) })] : []);
  const open = [...ticket(parts.open_ticket), ...parts.open_goods].map((name) => t("{prize} (tie not decided)", { prize: name }));
  return [...(parts.cash ? [money(parts.cash)] : []), ...ticket(parts.ticket), ...parts.goods, ...open].join(" + ");
}
