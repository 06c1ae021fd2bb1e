// What this browser remembers: the language, the theme, and its seats.

import { redraw } from "./dom.js";

// A browser may refuse storage. Everything then lasts as long as the page.
const unsaved = new Map();

export function recall(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(`juiz.${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`juiz.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

/** The house whose words the referee should know, from an address such as `/?house=silva`. */
export const house = new URLSearchParams(location.search).get("house") || undefined;

export const language = () => recall("language") ?? "pt";
export const t = (pt, en) => (language() === "en" ? en : pt);

let languageChanged;

export function onLanguageChange(listener) {
  languageChanged = listener;
}

export function switchLanguage() {
  remember("language", t("en", "pt"));
  apply();
  languageChanged();
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
export const isDark = () => recall("dark") ?? systemIsDark.matches;

export function switchTheme() {
  // Going back to the system's choice means following it again.
  remember("dark", isDark() === systemIsDark.matches ? !isDark() : null);
  apply();
  redraw();
}

function apply() {
  document.documentElement.lang = t("pt-BR", "en");
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
}

systemIsDark.addEventListener("change", apply);
apply();
