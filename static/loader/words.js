// The build supplies WORDS: for each language, the loader's messages.
import { remembered } from "./remembered.js";

const base = (tag) => tag.split("-")[0].toLowerCase();
export const language = [remembered().language || "", ...navigator.languages]
  .map((wanted) => Object.keys(WORDS).find((tag) => base(tag) === base(wanted)))
  .find(Boolean);

export const _ = (message) => WORDS[language]?.[message] || message;
