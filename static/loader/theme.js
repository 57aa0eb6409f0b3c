// Runs before the first paint, so that a dark theme never begins with a white frame.
import { remembered } from "./remembered.js";

const root = document.documentElement;
const { root: attributes = {}, theme = "system" } = remembered();
const dark = matchMedia("(prefers-color-scheme: dark)").matches;
Object.assign(root.dataset, attributes);
root.dataset.theme = theme === "system" ? (dark ? "dark" : "light") : theme;
document.querySelector("meta[name=theme-color]").content =
  getComputedStyle(root).getPropertyValue("--page");
