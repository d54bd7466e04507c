// The first-run hint. It works out the newcomer's next step from what is in the chats.

import { byId, labels } from "./dom.js";
import { me, open, refresh, sendCommand, state } from "./store.js";

const seated = new Set(JSON.parse(sessionStorage.getItem("seated") ?? "[]"));
const [NEW_GAME] = labels["demo-hint-command"].split(" ");

const isJoin = ({ text }) => text.includes(labels["demo-hint-join-button"]);
const isBegin = ({ text }) => text.includes(labels["demo-hint-begin-button"]);
const isSuccess = ({ style }) => style === "success";
const offers = (message, test) => message.keyboard.flat().some(test);

/** Call on a tap, and call the result once it is answered: a green button in private takes a seat. */
export function noteTap(button) {
  const takesSeat = state.chat === "private" && isSuccess(button);
  const player = me().id;
  return () => {
    if (!takesSeat) return;
    sessionStorage.setItem("seated", JSON.stringify([...seated.add(player)]));
    refresh();
  };
}

export function drawHint() {
  const step = localStorage.getItem("hint") ? null : nextStep();
  byId("hint").hidden = !step;
  if (!step) return;
  byId("hint").dataset.step = step.name;
  byId("hint-text").textContent = step.text;
  byId("hint-action").hidden = !step.action;
  byId("hint-action").textContent = step.action ?? "";
  byId("hint-action").onclick = step.run;
}

function nextStep() {
  const { group, players } = state.world;
  const request = group.findLast(({ fromBot, text }) => !fromBot && text.startsWith(NEW_GAME));
  const inLobby = group.some((message) => offers(message, isJoin) && offers(message, isBegin));
  const sits = (player) => seated.has(player.id) && player.private.length > 0;
  if (!inLobby && players.some(sits)) {
    return { name: "play", text: labels["demo-hint-play"], action: labels["demo-ok"], run: dismiss };
  }
  if (!group.some((message) => offers(message, isJoin))) {
    return { name: "new", text: labels["demo-hint-new"], action: labels["demo-hint-command"], run: newGame };
  }
  if (sits(me())) {
    return { name: "begin", text: labels["demo-hint-begin"], ...backToGroup(request?.sender ?? me().id) };
  }
  if (state.chat === "private" && me().private.some((message) => offers(message, isSuccess))) {
    return { name: "take", text: labels["demo-hint-take"] };
  }
  return { name: "join", text: labels["demo-hint-join"], ...backToGroup(me().id) };
}

function backToGroup(playerId) {
  if (state.chat === "group" && playerId === me().id) return {};
  return { action: labels["demo-hint-back"], run: () => open("group", playerId) };
}

function newGame() {
  open("group");
  sendCommand(labels["demo-hint-command"]);
}

function dismiss() {
  localStorage.setItem("hint", "dismissed");
  drawHint();
}

byId("hint-close").onclick = dismiss;
