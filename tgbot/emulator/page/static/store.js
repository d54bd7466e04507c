// What the server last said, who is playing and which chat is open, and the ways to change them.

import { labels } from "./dom.js";
import { showAlert, showOffline, showToast } from "./popups.js";

const RECONNECT_MS = 1000;
const listeners = [];
const readMarks = new Map();

export const state = {
  world: null,
  playerId: Number(sessionStorage.getItem("player")),
  chat: sessionStorage.getItem("chat") ?? "group",
};

export const onChange = (listener) => listeners.push(listener);
export const refresh = () => listeners.forEach((listener) => listener());
export const me = () => state.world.players.find(({ id }) => id === state.playerId) ?? state.world.players[0];
export const place = () => `${me().id}:${state.chat}`;

export function messagesOf(player, chat) {
  if (chat === "private") return player.private;
  return state.world.group.filter(({ receiver }) => !receiver || receiver === player.id);
}

export function unread(player, chat) {
  const mark = Math.max(player.read[chat], readMarks.get(`${player.id}:${chat}`) ?? 0);
  return messagesOf(player, chat).filter((m) => m.key > mark && m.sender !== player.id && !m.event);
}

export function markRead() {
  const last = unread(me(), state.chat).at(-1);
  if (!last) return;
  readMarks.set(place(), last.key);
  act("read", { message: last.key });
}

export function open(chat, playerId = me().id) {
  Object.assign(state, { chat, playerId });
  sessionStorage.setItem("chat", chat);
  sessionStorage.setItem("player", playerId);
  refresh();
}

/** Do something as the current player in the open chat, and show what comes of it. True if it got through. */
export async function act(action, fields = {}) {
  const player = me().id;
  const body = new FormData();
  for (const [name, value] of Object.entries({ player, chat: state.chat, ...fields })) body.append(name, value);
  const outcome = await request(`/page/${action}`, { method: "POST", body });
  if (!outcome) showToast(labels["demo-failed"]);
  if (outcome?.open && player === me().id) open(outcome.open);
  if (outcome?.toast) showToast(outcome.toast);
  if (outcome?.alert) showAlert(outcome.alert);
  return Boolean(outcome);
}

/** Send a command as Telegram's apps do on a tap: in a group it names the bot. */
export function sendCommand(text) {
  const address = state.chat === "group" && !text.includes("@") ? `@${state.world.bot.username}` : "";
  return act("say", { text: text.replace(/^\S+/, (command) => command + address) });
}

export async function listen() {
  let version = -1;
  for (;;) {
    const world = await request(`/page/state?after=${version}`);
    showOffline(!world);
    // A message that was there a moment ago may be another one after a restart.
    if (world && version === -1 && state.world) return location.reload();
    if (world && world.language !== labels["demo-language"]) return location.reload();
    version = world?.version ?? -1;
    if (world) {
      state.world = world;
      refresh();
    } else {
      await new Promise((resume) => setTimeout(resume, RECONNECT_MS));
    }
  }
}

async function request(url, options) {
  try {
    const response = await fetch(url, options);
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}
