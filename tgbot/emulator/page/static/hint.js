// The first-run hint. It works out the newcomer's next step from what is in the chats.

import { byId, labels } from "./dom.js";
import { quotes } from "./language.js";
import { me, open, refresh, sendCommand, state } from "./store.js";

const seated = new Set(JSON.parse(sessionStorage.getItem("seated") ?? "[]"));
const [NEW_GAME] = labels["demo-hint-command"].split(" ");
const DAY = new RegExp(`(${quotes("demo-hint-day-word").join("|")}) \\d`, "i");

const letters = (text) => text.replace(/\P{L}/gu, "");
const isAgain = ({ text }) => quotes("demo-hint-again-button").map(letters).includes(letters(text));
const isBegin = ({ text }) => quotes("demo-hint-begin-button").map(letters).includes(letters(text));
const says = (text, key) => quotes(key).some((words) => text.includes(words));
const isSuccess = ({ style }) => style === "success";
const offers = (message, test) => message.keyboard.flat().some(test);
const isLobby = (message) => offers(message, isBegin);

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
  byId("hint-master").hidden = !(step.name === "join" && state.chat === "group" && !masterName() && hostId() === me().id);
}

function nextStep() {
  const { group } = state.world;
  const solo = state.chat === "private" && stageOf(me().private);
  if (solo === "lobby") return { name: "solo", text: labels["demo-hint-solo"] };
  if (solo === "playing" && stageOf(group) !== "playing") return playing("demo-hint-play-solo");
  const leads = masterName() === me().name;
  if (leads && stageOf(group) === "playing") {
    if (state.chat === "private") return playing("demo-hint-at-desk");
    return { name: "desk", text: labels["demo-hint-desk"], action: labels["demo-hint-gm"], run: openDesk };
  }
  if (stageOf(group) === "playing") return playing("demo-hint-play");
  const lobby = group.findLast(isLobby);
  if (!lobby) {
    return { name: "new", text: labels["demo-hint-new"], action: labels["demo-hint-command"], run: newGame };
  }
  if (leads) return { name: "master", text: labels["demo-hint-master"] };
  if (sits(lobby, me())) return { name: "begin", text: labels["demo-hint-begin"], ...backToGroup(hostId()) };
  if (state.chat === "private" && me().private.some((message) => offers(message, isSuccess))) {
    return { name: "take", text: labels["demo-hint-take"] };
  }
  return { name: "join", text: labels["demo-hint-join"], ...backToGroup(me().id) };
}

const hostId = () => state.world.group.findLast(({ fromBot, text }) => !fromBot && text.startsWith(NEW_GAME))?.sender ?? me().id;

/** By the group's latest notice about the seat, since its last game ended. */
function masterName() {
  const [seated, unseated] = ["demo-hint-seated-word", "demo-hint-no-master-word"];
  const news = state.world.group.findLast(
    (message) => message.fromBot && (offers(message, isAgain) || says(message.text, seated) || says(message.text, unseated)),
  );
  return news && says(news.text, seated) ? state.world.players.find(({ name }) => news.text.split(".")[0].includes(name))?.name : null;
}

const playing = (key) => ({ name: "play", text: labels[key], action: labels["demo-ok"], run: dismiss });

/** "lobby", "playing", or null if the chat has had no game since its last one ended. */
function stageOf(messages) {
  const since = messages.slice(messages.findLastIndex((message) => offers(message, isAgain)) + 1);
  if (since.some(isLobby)) return "lobby";
  return since.some(({ fromBot, text }) => fromBot && DAY.test(text)) ? "playing" : null;
}

/** By the lobby's list of players, or by their taps if it has none. */
function sits(lobby, player) {
  const listed = lobby.text.split("\n").filter((line) => line.startsWith("• "));
  if (!listed.length) return seated.has(player.id);
  return listed.some((line) => line.startsWith(`• ${player.name} `) && !says(line, "demo-hint-unseated-word"));
}

function backToGroup(playerId) {
  if (state.chat === "group" && playerId === me().id) return {};
  return { action: labels["demo-hint-back"], run: () => open("group", playerId) };
}

function newGame() {
  seated.clear();
  sessionStorage.removeItem("seated");
  open("group");
  sendCommand(labels["demo-hint-command"]);
}

function openDesk() {
  open("private");
  sendCommand(labels["demo-hint-gm"]);
}

function dismiss() {
  localStorage.setItem("hint", "dismissed");
  drawHint();
}

byId("hint-close").onclick = dismiss;
byId("hint-master").textContent = labels["demo-hint-be-master"];
byId("hint-master").onclick = () => sendCommand(labels["demo-hint-gm"]);
