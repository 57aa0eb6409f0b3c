// Keeps one tap that comes before Python, on a cell or on Resume, and hands it on as a click.
import { remembered } from "./remembered.js";

const root = document.documentElement;
const WOBBLE = 12;
const DOUBLE_TAP_MS = 350;
const TARGETS = '#board[data-status="ready"]:not([data-tiling]) .cell, #cover';

export function keepEarlyTap() {
  const { hold, hold_ms } = { ...DEFAULTS, ...remembered() };
  const listening = new AbortController();
  const listen = (kind, handler) => addEventListener(kind, handler, { signal: listening.signal });
  let press = null;
  let kept = null;
  let waiting = false;

  const settle = () => {
    if (press || waiting || !("ready" in root.dataset)) return;
    listening.abort();
    kept?.removeAttribute("data-pressed");
    // Python may have found a game in progress that the note knew nothing of.
    const target = kept && document.querySelector(selectorFor(kept));
    if (target?.matches(TARGETS)) target.click();
  };
  const release = (wasTap) => {
    if (wasTap) kept = press.target;
    else press?.target.removeAttribute("data-pressed");
    // The cover stays long enough to take the second half of a double tap, which would dig.
    if (wasTap && kept.id === "cover") {
      waiting = true;
      setTimeout(() => {
        waiting = false;
        settle();
      }, DOUBLE_TAP_MS);
    }
    press = null;
    settle();
  };

  listen("pointerdown", (event) => {
    // A tap just outside a tile's round corner lands on its row.
    const inRow = event.target.matches(".row") ? [...event.target.children] : [];
    const under = inRow.find((cell) => cell.getBoundingClientRect().right > event.clientX);
    const target = (under ?? event.target).closest(TARGETS);
    if (press) release(false); // A second finger: this is a pinch.
    // Any tap after the first would be made blind.
    else if (target && !kept && event.isPrimary && event.button === 0) {
      press = { target, event };
      target.toggleAttribute("data-pressed", true);
    }
  });
  listen("pointerup", ({ clientX, clientY, timeStamp }) => {
    if (!press) return;
    const down = press.event;
    const held = hold && down.pointerType !== "mouse" && timeStamp - down.timeStamp >= hold_ms;
    release(!held && Math.hypot(clientX - down.clientX, clientY - down.clientY) <= WOBBLE);
  });
  listen("pointercancel", () => release(false));
  listen("contextmenu", (event) => event.target.closest("#board") && event.preventDefault());
  new MutationObserver(settle).observe(root, { attributeFilter: ["data-ready"] });
}

const selectorFor = ({ id, dataset }) =>
  id === "cover" ? "#cover:not([hidden])" : `#board [data-x="${dataset.x}"][data-y="${dataset.y}"]`;
