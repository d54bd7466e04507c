// A message's text, built from its entities. Their offsets are UTF-16 units, as JavaScript's are.

import { el, labels } from "./dom.js";
import { act, sendCommand } from "./store.js";

const TAGS = { bold: "b", italic: "i", underline: "u", strikethrough: "s", code: "code", pre: "pre", blockquote: "blockquote" };
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const TIME_PARTS = {
  w: { weekday: "short" },
  d: { day: "2-digit", month: "2-digit", year: "2-digit" },
  D: { day: "numeric", month: "long" },
  t: { hour: "2-digit", minute: "2-digit" },
  T: { hour: "2-digit", minute: "2-digit", second: "2-digit" },
};

export function richText({ text, entities }) {
  const queue = [...entities];
  function between(start, end) {
    const nodes = [];
    while (queue.length && queue[0].offset < end) {
      const entity = queue.shift();
      const from = Math.max(entity.offset, start);
      const to = Math.min(entity.offset + entity.length, end);
      nodes.push(text.slice(start, from), wrap(entity, between(from, to), text.slice(from, to)));
      // A block ends its line by itself.
      start = BLOCKS.includes(entity.type) && text[to] === "\n" ? to + 1 : to;
    }
    return [...nodes, text.slice(start, end)];
  }
  return between(0, text.length);
}

export function formatTime(unix, format) {
  const language = labels["demo-language"];
  if (format !== "r") {
    const options = Object.assign({}, ...[...format].map((letter) => TIME_PARTS[letter]));
    if (options.hour && new Intl.DateTimeFormat(language, options).resolvedOptions().hour12) options.hour = "numeric";
    return new Date(unix * 1000).toLocaleString(language, options);
  }
  const seconds = unix - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}

export function updateRelativeTimes() {
  for (const node of document.querySelectorAll('time[data-format="r"]')) {
    const text = formatTime(Number(node.dataset.unix), "r");
    if (node.textContent !== text) node.textContent = text;
  }
}

function wrap(entity, children, plain) {
  switch (entity.type) {
    case "expandable_blockquote":
      return tappable("blockquote", "quote", (node) => node.classList.toggle("open"), el("div", {}, ...children));
    case "spoiler":
      return tappable("span", "spoiler", (node) => node.classList.add("open"), el("span", {}, ...children));
    case "bot_command":
      return tappable("a", "command", () => sendCommand(plain), ...children);
    case "text_link":
      return tappable("a", "link", () => act("link", { url: entity.url }), ...children);
    case "text_mention":
      return el("span", { class: "mention" }, ...children);
    case "date_time": {
      const { unix_time: unix, date_time_format: format } = entity;
      const attributes = { "data-testid": "time", "data-unix": unix, "data-format": format };
      return el("time", attributes, format ? formatTime(unix, format) : plain);
    }
    default:
      return el(TAGS[entity.type] ?? "span", {}, ...children);
  }
}

function tappable(tag, kind, action, ...children) {
  const node = el(tag, { class: kind, "data-testid": kind, role: "button", tabindex: 0 }, ...children);
  node.onclick = node.onkeydown = (event) => {
    if (event.type === "keydown" && event.key !== "Enter") return;
    event.stopPropagation();
    action(node);
  };
  return node;
}
