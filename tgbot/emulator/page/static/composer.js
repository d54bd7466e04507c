// Typing, the bot's command menu, and sending a picture.

import { byId, el, labels, redraw } from "./dom.js";
import { act, me, place, sendCommand, state } from "./store.js";

const input = byId("input");
const menu = byId("commands");
const drafts = new Map();
let shownPlace;
let menuOpen = false;

export function drawComposer() {
  if (shownPlace !== place()) {
    drafts.set(shownPlace, input.value);
    shownPlace = place();
    input.value = drafts.get(shownPlace) ?? "";
    menuOpen = false;
  }
  input.placeholder = `${labels["demo-message"]} · ${me().name}`;
  const typed = /^\/(\w*)$/.exec(input.value)?.[1];
  const offered = me().commands[state.chat].filter(({ command }) => menuOpen || command.startsWith(typed));
  menu.hidden = !(menuOpen || (typed !== undefined && offered.length));
  redraw(menu, offered, () => (offered.length ? offered.map(entry) : [el("p", {}, labels["demo-no-commands"])]));
}

function entry({ command, description }) {
  function onclick() {
    if (!menuOpen) input.value = "";
    showMenu(false);
    sendCommand(`/${command}`);
  }
  return el("button", { "data-testid": "menu-command", onclick }, el("b", {}, `/${command}`), el("span", {}, description));
}

function showMenu(open) {
  menuOpen = open;
  drawComposer();
}

async function send(event) {
  event.preventDefault();
  const text = input.value.trim();
  if (!text) return;
  input.value = "";
  showMenu(false);
  if (!(await act("say", { text }))) input.value ||= text;
}

byId("composer").onsubmit = send;
byId("menu").onclick = () => showMenu(!menuOpen);
byId("scroller").addEventListener("click", () => showMenu(false));
byId("attach").onclick = () => byId("picture").click();
byId("picture").onchange = async ({ target }) => {
  if (target.files.length) await act("photo", { photo: target.files[0] });
  target.value = "";
};
input.oninput = () => showMenu(false);
input.onkeydown = (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) send(event);
  if (event.key === "Escape") showMenu(false);
};
