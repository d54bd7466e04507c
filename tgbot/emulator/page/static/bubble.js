// One message: its bubble and its keyboard.

import { avatar, colour, el, labels, redraw } from "./dom.js";
import { noteTap } from "./hint.js";
import { showPicture } from "./popups.js";
import { act, me, state } from "./store.js";
import { formatTime, richText } from "./text.js";

const fileUrl = (file) => `/page/file/${file.id}`;

export function createMessage(message) {
  if (message.event) {
    return el("p", { class: "event", "data-testid": "event" }, `${message.event.name} ${labels[message.event.label]}`);
  }
  const own = message.sender === me().id;
  const named = !own && state.chat === "group";
  const author = el("div", { class: `author ${message.fromBot ? "" : colour(message.sender)}` }, message.name);
  const bubble = el(
    "div",
    { class: "bubble" },
    named && !message.receiver && author,
    message.receiver && el("div", { class: "only-you", "data-testid": "ephemeral" }, labels["demo-ephemeral"]),
    el("div", { class: "media" }),
    el("div", { class: "body" }, el("span", { "data-testid": "text" }), el("span", { class: "meta" })),
  );
  return el(
    "article",
    {
      class: `message ${own ? "own" : ""} ${message.receiver ? "ephemeral" : ""}`,
      "data-testid": "message",
      "data-key": message.key,
      "data-from": message.fromBot ? "bot" : "player",
    },
    named && avatar(message.name, message.fromBot ? undefined : message.sender),
    el("div", { class: "stack" }, bubble, el("div", { class: "keyboard" })),
  );
}

export function updateMessage(node, message) {
  if (message.event || node.dataset.edits === String(message.edits)) return;
  node.dataset.edits = message.edits;
  node.classList.toggle("wide", message.keyboard.length > 0 || message.file?.kind === "photo");
  const edited = message.edits ? `${labels["demo-edited"]} ` : "";
  node.querySelector(".meta").textContent = edited + formatTime(message.date, "t");
  redraw(node.querySelector(".media"), message.file, () => [message.file && attachment(message.file)]);
  updateText(node.querySelector('[data-testid="text"]'), message);
  redraw(node.querySelector(".keyboard"), message.keyboard, () =>
    message.keyboard.map((row) => el("div", { class: "row" }, ...row.map((button) => key(message, button)))),
  );
}

/** A quote that the reader has unfolded stays so through an edit. */
function updateText(node, message) {
  const quotes = () => [...node.querySelectorAll(".quote")];
  const unfolded = quotes().map((quote) => quote.classList.contains("open"));
  redraw(node, [message.text, message.entities], () => richText(message));
  quotes().forEach((quote, index) => quote.classList.toggle("open", unfolded[index] ?? false));
}

function attachment(file) {
  if (file.kind === "photo") {
    const [width, height] = file.size;
    const image = el("img", { src: fileUrl(file), alt: labels["demo-photo"], width, height });
    return el("button", { class: "photo", "data-testid": "photo", onclick: () => showPicture(fileUrl(file)) }, image);
  }
  return el(
    "a",
    { class: "document", "data-testid": "document", href: fileUrl(file), download: file.name },
    el("span", { class: "avatar", "aria-hidden": "true" }, "↓"),
    el("span", {}, el("b", {}, file.name || file.kind), el("small", {}, labels["demo-document"])),
  );
}

function key(message, button) {
  const attributes = {
    class: `key ${button.url ? "leads-away" : ""}`,
    "data-testid": "button",
    "data-style": button.style,
    title: button.text,
    disabled: button.disabled,
  };
  const node = el("button", attributes, button.text);
  node.onclick = async () => {
    const noted = noteTap(button);
    node.ariaBusy = "true";
    const done = await (button.url ? act("link", { url: button.url }) : act("tap", { message: message.key, data: button.data }));
    node.ariaBusy = null;
    if (done) noted();
  };
  return node;
}
