// The one stream that brings the clock and every view that is followed. It is opened anew when that list changes.

import { credentials, inEvent, keepEvent, keepToken, link, pause, RETRY_MS, shutsOut } from "./link.js";

const SILENCE_MS = 13000;
const CLICK_FOLLOWS_MS = 50;
const LONGEST_TAP_MS = 2000;
const followers = new Set();
const latest = new Map(); // by view: its digest and answer
const holds = new Set();
let current = null;
let listening = null; // the views of the open stream

export const stream = new EventTarget();
const announce = () => stream.dispatchEvent(new Event("change"));

// Calls `hear(answer)` when the view first comes and whenever it changes. Gives the function that ends this.
export function follow(name, args, hear, { urgent = false } = {}) {
  const follower = { key: JSON.stringify([name, args]), hear, urgent, digest: null };
  followers.add(follower);
  queueMicrotask(() => {
    deliver();
    if (current && !listening.includes(follower.key)) connect();
  });
  return () => followers.delete(follower);
}

// While there is a reason to hold still, what is drawn stays as it is.
export function holdStill(reason, held) {
  if (held) holds.add(reason);
  else if (holds.delete(reason)) deliver();
}

function deliver() {
  if (!link.head) return;
  if (!holds.size) link.version = link.head.version;
  for (const follower of [...followers]) {
    const news = latest.get(follower.key);
    const waits = holds.size && follower.digest && !(follower.urgent && !holds.has("thumb"));
    if (!news || news.digest === follower.digest || waits || !followers.has(follower)) continue;
    follower.digest = news.digest;
    try {
      follower.hear(news.answer);
    } catch (error) {
      reportError(error);
    }
  }
}

function take(message, keys) {
  if (!link.head) keepEvent(message.event_id);
  message.views.forEach((news, index) => news && latest.set(keys[index], news));
  Object.assign(link, { head: message, readAt: performance.now(), ahead: message.time - Date.now(), online: true, closed: "" });
  link.version ||= message.version;
  deliver();
  announce();
  // Views that nobody follows any more are not worth their traffic.
  if (link.head && keys.some((key) => ![...followers].some((each) => each.key === key))) connect();
}

function forgetViews() {
  latest.clear();
  for (const follower of followers) follower.digest = null;
  Object.assign(link, { head: null, version: 0 });
}

// Begins again with nothing known, as for another event.
export function startAnew() {
  forgetViews();
  Object.assign(link, { closed: "", online: true });
  announce();
  connect();
}

function turnedAway(answer, stop) {
  if (stop !== current) return;
  if (shutsOut(answer)) keepToken(null);
  if (!["event_closed", "other_event"].includes(answer.error)) return;
  forgetViews();
  link.closed = answer.message;
}

async function listen(stop, keys) {
  const views = keys.map((key) => [...JSON.parse(key), latest.get(key)?.digest ?? ""]);
  let timer = setTimeout(() => stop.abort(), SILENCE_MS);
  try {
    const address = inEvent(link.event, "/api/staff/stream", { views: JSON.stringify(views) });
    const response = await fetch(address, { headers: credentials(), signal: stop.signal });
    if (!response.ok) return turnedAway(await response.json(), stop);
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    for (let text = "", read; !(read = await reader.read()).done; ) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), SILENCE_MS);
      const messages = (text + decoder.decode(read.value, { stream: true })).split("\n\n");
      text = messages.pop();
      for (const message of messages) if (stop === current) take(JSON.parse(message.slice("data: ".length)), keys);
    }
  } catch {
    // The connection is gone, or was given up.
  } finally {
    clearTimeout(timer);
  }
}

export async function connect() {
  current?.abort();
  const stop = (current = new AbortController());
  listening = [...new Set([...followers].map((each) => each.key))];
  for (const key of latest.keys()) if (!listening.includes(key)) latest.delete(key);
  // A browser allows six connections to the laptop, so a tab that is out of sight gives up its own.
  if (document.hidden) return;
  if (link.token) await listen(stop, listening);
  if (stop !== current) return;
  link.online = false;
  announce();
  await pause(RETRY_MS);
  if (stop === current && link.token) connect();
}

// Waits until the stream has brought a version, but not for long: it may be down.
export function reached(version) {
  const arrived = new Promise((resolve) => {
    const look = () => (link.head?.version >= version ? resolve() : stream.addEventListener("change", look, { once: true }));
    look();
  });
  return Promise.race([arrived, pause(2 * RETRY_MS)]);
}

// A phone that was locked has lost its connection without being told.
document.addEventListener("visibilitychange", () => current && connect());
addEventListener("online", () => current && connect());

// A redraw between touching and letting go would lose the tap, or give it to another button.
let lifting = null;
function liftIn(ms) {
  clearTimeout(lifting);
  lifting = setTimeout(holdStill, ms, "thumb", false);
}

function touch() {
  holdStill("thumb", true);
  liftIn(LONGEST_TAP_MS); // a menu that opens under the pointer keeps its release to itself
}

addEventListener("pointerdown", touch, true);
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => liftIn(CLICK_FOLLOWS_MS), true);
