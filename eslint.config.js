import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

// These files are older than the checks. Take a file off that list when you rewrite it.
const { exclude } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8"));

export default [
  { ignores: [...exclude, "tests/browser/layout_faults.js", ".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["eslint.config.js"], languageOptions: { globals: globals.node } },
  // TypeScript finds undefined names here, and it knows the constants that the build supplies.
  { files: ["static/**", "service-worker.js"], rules: { "no-undef": "off" } },
];
