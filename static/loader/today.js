// Paints the Daily tab as game/features/daily/chip.py will, from the note that it left.
import { remembered } from "./remembered.js";

export function paintToday() {
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const { played, streaks } = remembered("daily");
  const streak = streaks?.[today] ?? 0;
  const chip = document.getElementById("today");
  if (!chip) return;
  chip.dataset.today = played === today ? "played" : "waiting";
  chip.querySelector("[data-slot=streak]").textContent = streak;
  chip.querySelector("[data-slot=flame]").hidden = !(streak > 0);
}
