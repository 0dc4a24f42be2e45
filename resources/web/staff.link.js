// A staff phone's link to the laptop: pairing, the latest view of the event, and commands that act once.

const KEY = "tournament-director-token";
const POLL_MS = 1500;
const PATIENCE_MS = 6000;

let words = {};
let token = stored();
let unanswered = null;

export const link = { view: null, readAt: 0, online: true, onChange() {} };
export const isPaired = () => Boolean(token);

export function say(key, facts = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => facts[name]);
}

// A browser may forbid storage. The pairing then lasts as long as the page.
function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function keep(value) {
  token = value;
  link.view = null;
  try {
    if (value) localStorage.setItem(KEY, value);
    else localStorage.removeItem(KEY);
  } catch {}
}

// The answer, or null if none came.
async function ask(path, body) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      signal: stop.signal,
    });
    return await response.json();
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

async function insist(path, body) {
  for (;;) {
    const answer = await ask(path, body);
    if (answer) return answer;
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
}

export async function loadWords() {
  const answer = await insist("/api/staff/words");
  words = answer.words;
  document.documentElement.lang = answer.language;
}

export const find = (typed) => ask(`/api/staff/players?${new URLSearchParams({ q: typed })}`);

// Why the code in the address was refused, if it was.
export async function pair() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  if (!code) return "";
  const answer = await insist("/api/pair", { code });
  if (answer.ok) keep(answer.token);
  return answer.message ?? "";
}

async function read() {
  if (token) {
    const { version = "", buttons = "" } = link.view ?? {};
    const answer = await ask(`/api/device?${new URLSearchParams({ version, buttons })}`);
    link.online = Boolean(answer?.ok);
    if (answer?.ok) {
      link.view = { details: link.view?.details, ...answer };
      link.readAt = performance.now();
    } else if (answer?.error === "not_paired" || answer?.error === "too_many_attempts") keep(null);
  }
  link.onChange();
}

// One at a time, so that an old answer never replaces a newer one.
let reading = Promise.resolve();
const refresh = () => (reading = reading.then(read, read));

export function follow() {
  refresh().finally(() => setTimeout(follow, POLL_MS));
}

// The same command, sent again after no answer came, carries the same request id.
// The laptop holds it back for any warning that is not among those `confirmed`.
export async function send(command, version, confirmed) {
  const key = JSON.stringify([command, version]);
  if (unanswered?.key !== key) unanswered = { key, request: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  const answer = await ask("/api/commands", { ...command, version, confirmed, request: unanswered.request });
  if (!answer) return { ok: false, message: say("unanswered") };
  unanswered = null;
  await refresh();
  return answer;
}
