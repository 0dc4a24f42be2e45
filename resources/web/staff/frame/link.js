// A staff phone's link to the laptop: its words, its pairing, and single questions.

import { tell } from "./parts.js";

const TOKEN = "tournament-director-token";
const EVENT = "tournament-director-event";
const PATIENCE_MS = 6000;
export const RETRY_MS = 1000;

let [words, group] = [{}, ""];

// A browser may forbid storage. What would be kept then lasts as long as the page.
export function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const link = {
  token: stored((kept) => kept.getItem(TOKEN)),
  // The id of the event that it works in. Until the stream has named one, it is the laptop's first.
  event: new URLSearchParams(location.search).get("event") ?? stored((kept) => kept.getItem(EVENT)),
  closed: "", // why the phone cannot work in that event
  events: [], // all that the phone may work in
  head: null, // the stream's latest message
  readAt: 0,
  ahead: 0, // the laptop's time less the phone's
  version: 0, // of the views that are drawn
  online: true,
};
export const may = (permission) => link.head.permissions.includes(permission);
export const say = (key, facts = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => facts[name]);
export const figure = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, group);
export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
export const credentials = () => (link.token ? { Authorization: `Bearer ${link.token}` } : {});
export const shutsOut = (answer) => ["not_paired", "too_many_attempts"].includes(answer?.error);

export function keepToken(token) {
  stored((kept) => (token ? kept.setItem(TOKEN, token) : kept.getItem(TOKEN) === link.token && kept.removeItem(TOKEN)));
  Object.assign(link, { token, head: null, closed: "" });
}

export function keepEvent(event) {
  stored((kept) => (event ? kept.setItem(EVENT, event) : kept.removeItem(EVENT)));
  link.event = event;
}

// An event's row in the view `events`, as long as there is another to mistake it for.
export const amongSeveral = (event) => (link.events.length > 1 && link.events.find((each) => each.id === event)) || null;

// The address of a route for an event, with further parameters.
export const inEvent = (event, path, query = {}) => `${path}?${new URLSearchParams(event ? { ...query, event } : query)}`;

// The answer, or null if none came.
export async function request(path, body) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...credentials() },
      signal: stop.signal,
    });
    return await response.json();
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// Asks until an answer comes.
export async function insist(path, body, unanswered) {
  for (;;) {
    const answer = await request(path, body);
    if (answer) return answer;
    unanswered?.();
    await pause(RETRY_MS);
  }
}

// A named view, once. If it is refused, that is shown and the result is null.
export async function view(name, args = {}) {
  const answer = await insist(inEvent(link.event, `/api/staff/views/${name}`, { with: JSON.stringify(args) }));
  if (!answer.ok) tell(answer.message, true);
  return answer.ok ? answer.view : null;
}

export async function loadWords() {
  const answer = await insist("/api/staff/words");
  ({ words, group } = answer);
  document.documentElement.lang = answer.language;
}

// Pairs with the code in the address, if there is one. Gives why it was refused.
export async function pair() {
  const [code, named] = [location.hash.slice(1), new URLSearchParams(location.search).get("event")];
  history.replaceState(null, "", location.pathname);
  if (!code) return "";
  const answer = await insist("/api/pair", { code });
  if (answer.ok) {
    keepToken(answer.token);
    keepEvent(named);
  }
  return answer.message ?? "";
}
