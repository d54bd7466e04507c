// Toasts, alerts and the enlarged picture.

import { byId } from "./dom.js";

const TOAST_MS = 2500;
const READING_MS_PER_LETTER = 35;
let toastTimer;

export function showToast(text) {
  const toast = byId("toast");
  toast.textContent = text;
  toast.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS + READING_MS_PER_LETTER * text.length);
}

export function showAlert(text) {
  byId("alert-text").textContent = text;
  if (!byId("alert").open) byId("alert").showModal();
}

export function showPicture(url) {
  const viewer = byId("viewer");
  viewer.firstElementChild.src = url;
  viewer.onclick = () => viewer.close();
  viewer.showModal();
}

export function showOffline(offline) {
  byId("offline").hidden = !offline;
}
