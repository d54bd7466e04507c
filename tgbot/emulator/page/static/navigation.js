// The player switcher, the chat list and the heading.

import { avatar, byId, el, labels, redraw } from "./dom.js";
import { me, messagesOf, open, state, unread } from "./store.js";
import { formatTime } from "./text.js";

const CHATS = ["group", "private"];

const titleOf = (chat) => (chat === "group" ? state.world.title : state.world.bot.name);
const badge = (count) => count > 0 && el("span", { class: "badge", "data-testid": "unread" }, String(count));

export function drawNavigation() {
  const players = state.world.players.map((player) => ({
    id: player.id,
    name: player.name,
    current: player === me(),
    count: unread(player, "private").length,
  }));
  redraw(byId("players"), players, () => players.map(playerButton));
  const chats = CHATS.map((chat) => ({
    chat,
    current: chat === state.chat,
    count: unread(me(), chat).length,
    ...preview(messagesOf(me(), chat).findLast(({ event }) => !event)),
  }));
  redraw(byId("chats"), chats, () => chats.map(chatButton));
  byId("title").textContent = titleOf(state.chat);
  byId("status").textContent = labels[state.chat === "group" ? "demo-group-status" : "demo-bot-status"];
}

function preview(message) {
  if (!message) return { line: labels["demo-empty"], time: "" };
  const hidden = message.entities.filter(({ type }) => type === "spoiler").map(({ offset }) => offset);
  const line = message.text.slice(0, Math.min(100, ...hidden)) || message.file?.name || (message.file ? labels["demo-photo"] : "…");
  return { line, time: formatTime(message.date, "t") };
}

/** Switching leads to the player's private chat if something waits there, and otherwise to the group. */
function playerButton({ id, name, current, count }) {
  const onclick = () => open(count ? "private" : "group", id);
  return el(
    "button",
    { class: "player", "data-testid": "player", "data-player": id, "aria-pressed": String(current), onclick },
    avatar(name, id),
    el("span", { class: "name" }, name),
    badge(count),
  );
}

function chatButton({ chat, current, count, line, time }) {
  return el(
    "button",
    { class: "chat", "data-testid": `chat-${chat}`, "aria-pressed": String(current), onclick: () => open(chat) },
    chat === "group" ? avatar(titleOf(chat), 0) : avatar(),
    el("b", { class: "name" }, titleOf(chat)),
    el("span", { class: "tab" }, labels[chat === "group" ? "demo-tab-group" : "demo-tab-private"]),
    el("span", { class: "time" }, time),
    el("span", { class: "preview" }, line),
    badge(count),
  );
}
