// The open chat's messages, and where the reader is among them.

import { createMessage, updateMessage } from "./bubble.js";
import { byId, labels } from "./dom.js";
import { act, me, messagesOf, place, state, unread } from "./store.js";

const NEAR_PX = 24;
const MARGIN_PX = 8;
const scroller = byId("scroller");
const list = byId("messages");
const nodes = new Map();
let shownPlace;
let atBottom = true;
let following = true; // the reader has not scrolled back, so new messages come into view
let lastTop = 0;

export function drawThread() {
  const messages = messagesOf(me(), state.chat);
  const switched = shownPlace !== place();
  const sameChat = state.chat === "group" && shownPlace?.endsWith(":group"); // already read, as another player
  shownPlace = place();
  if (switched) forget([...nodes.keys()]);
  else onScroll();
  byId("welcome").hidden = state.chat === "group" || messages.length > 0;
  byId("about").textContent = state.world.bot.about || labels["demo-empty"];

  const keys = new Set(messages.map(({ key }) => key));
  const restore = holdPosition(keys);
  forget([...nodes.keys()].filter((key) => !keys.has(key)));
  const fresh = messages.filter(({ key }) => !nodes.has(key));
  for (const message of fresh) nodes.set(message.key, list.appendChild(createMessage(message)));
  for (const message of messages) updateMessage(nodes.get(message.key), message);

  const mine = fresh.find((message) => message.sender === me().id || message.receiver);
  if (switched) reveal(sameChat ? null : unread(me(), state.chat).findLast((message) => message.fromBot));
  else if (mine || (following && fresh.length)) reveal(mine ?? fresh.at(-1));
  else restore();
}

function forget(keys) {
  for (const key of keys) {
    nodes.get(key).remove();
    nodes.delete(key);
  }
}

/** Keep what is on screen still: the bottom if the reader is there, or else the first message that begins in view. */
function holdPosition(keptKeys) {
  if (atBottom) return () => scrollTo(scroller.scrollHeight);
  const kept = [...nodes].filter(([key]) => keptKeys.has(key)).map(([, node]) => node);
  const top = scroller.scrollTop;
  const inView = (node) => node.offsetTop >= top && node.offsetTop < top + scroller.clientHeight;
  const anchor = kept.find(inView) ?? kept.findLast((node) => node.offsetTop < top);
  const before = anchor?.offsetTop;
  return () => scrollTo(top + (anchor ? anchor.offsetTop - before : 0));
}

/** Go to the bottom, but no further than the start of a message that is taller than the screen. */
function reveal(message) {
  following = true;
  scrollTo(message ? nodes.get(message.key).offsetTop - MARGIN_PX : scroller.scrollHeight);
}

function scrollTo(top) {
  scroller.scrollTop = top;
  lastTop = scroller.scrollTop;
  measure();
}

function onScroll() {
  if (scroller.scrollTop === lastTop) return;
  if (scroller.scrollTop < lastTop) following = false;
  lastTop = scroller.scrollTop;
  measure();
}

function measure() {
  atBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_PX;
  following ||= atBottom;
  byId("to-bottom").hidden = atBottom;
}

scroller.onscroll = onScroll;
byId("to-bottom").onclick = () => reveal();
byId("start").onclick = () => act("say", { text: "/start" });
list.addEventListener("click", () => requestAnimationFrame(measure), { capture: true }); // a quote may unfold
new ResizeObserver(() => scrollTo(atBottom ? scroller.scrollHeight : scroller.scrollTop)).observe(scroller);
