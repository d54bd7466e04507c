// The page's texts, and small helpers for building elements. Nothing here ever parses markup.

import { labels } from "./language.js";

export { labels };

export const byId = (id) => document.getElementById(id);

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value !== null && value !== undefined && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

/** Rebuild a node's children only when `data` has changed, so that focus and clicks survive other updates. */
export function redraw(node, data, build) {
  const signature = JSON.stringify(data);
  if (node.signature === signature) return;
  node.signature = signature;
  node.replaceChildren(...build().filter(Boolean));
}

export const colour = (id) => `colour-${id % 4}`;

export function avatar(name, id) {
  if (id === undefined) return el("img", { class: "avatar", src: "/static/icon.svg", alt: "" });
  return el("span", { class: `avatar ${colour(id)}`, "aria-hidden": "true" }, [...name][0]);
}

export function applyLabels() {
  document.documentElement.lang = labels["demo-language"];
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = labels[node.dataset.text];
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = labels[node.dataset.label];
    if (node.tagName === "BUTTON") node.title = node.ariaLabel;
  }
}
