// The loader's voice: a progress bar, and a message when it cannot go on.
import { reloadIntoNewest } from "./offline.js";
import { _ } from "./words.js";

const byId = (id) => document.getElementById(id);
const STALL_MS = 30_000;
let stall;
let over = false;

export function showProgress(fraction) {
  if (over) return;
  byId("progress").value = fraction;
  clearTimeout(stall);
  stall = setTimeout(() => warn(_("Loading is stuck. Check your connection.")), STALL_MS);
  if (fraction > 0 && byId("trouble").dataset.kind === "stalled") warn("");
}

function warn(message, kind = "stalled") {
  byId("trouble-text").textContent = message;
  byId("trouble").dataset.kind = message ? kind : "";
  const retry = byId("trouble-action");
  retry.textContent = _("Retry");
  retry.hidden = !message;
  retry.onclick = message ? reloadIntoNewest : null;
}

export const mention = (message) => warn(message, "passing");

/**
 * For when the interpreter itself dies, and cannot speak for itself. Only Reload is left to press.
 * @param {() => void} reload
 */
export function mourn(reload) {
  finish();
  warn(_("Something went wrong. Reload to go on from your last saved move."), "fatal");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.body.append(byId("notices"));
  for (const part of document.querySelectorAll("body > :not(#notices), #notices > :not(#trouble)")) {
    part.setAttribute("inert", "");
  }
  byId("toast").dataset.kind = "";
  // A copy has none of the listeners and guards that Python put on it.
  const button = /** @type {HTMLElement} */ (byId("trouble-action").cloneNode());
  byId("trouble-action").replaceWith(button);
  Object.assign(button, { textContent: _("Reload"), onclick: reload, inert: false, disabled: false });
  byId("trouble").inert = false;
  button.focus();
}

export function fail(message, cause) {
  if (over) return;
  if (cause) console.error(cause);
  finish();
  warn(message, "fatal");
}

export function finish() {
  over = true;
  clearTimeout(stall);
  byId("progress").hidden = true;
  if (byId("trouble").dataset.kind === "stalled") warn("");
}
