import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import { defineConfig } from "eslint/config";
import globals from "globals";

// The pages must run on Safari 15.4, since an iPhone 7 cannot go past iOS 15.
const message = "Safari 15 lacks it.";
// What eslint-plugin-compat does not see.
const NEWER_MEMBERS = [
  { object: "AbortSignal", property: "timeout", message },
  { object: "AbortSignal", property: "any", message },
  { object: "URL", property: "canParse", message },
  { property: "requestSubmit", message },
];
// In Safari 15.4, though not yet Baseline in 2021.
const OLD_ENOUGH = {
  allowSelectors: ["backdrop", "focus-visible", "has"],
  allowProperties: ["color-scheme", "outline", "overflow-wrap", "rotate", "scale", "translate"],
};

export default defineConfig(
  { ignores: [".venv/", "build/", "dist/"] },
  { files: ["**/*.js"], extends: [js.configs.recommended] },
  {
    files: ["service/**/*.js"],
    extends: [compat.configs["flat/recommended"], esX.configs["flat/restrict-to-es2022"]],
    languageOptions: { globals: globals.browser },
    settings: { browsers: ["ios_saf 15.4"] },
    rules: {
      // `aggressive` bans a name on any object; `map` and `find` would be taken for an iterator's.
      "es-x/no-array-prototype-toreversed": ["error", { aggressive: true }],
      "es-x/no-array-prototype-tosorted": ["error", { aggressive: true }],
      "es-x/no-array-prototype-tospliced": ["error", { aggressive: true }],
      "es-x/no-array-prototype-with": ["error", { aggressive: true }],
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "no-restricted-properties": ["error", ...NEWER_MEMBERS],
    },
  },
  {
    files: ["service/juiz/web/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: { "css/use-baseline": ["error", { available: 2021, ...OLD_ENOUGH }] },
  },
);
