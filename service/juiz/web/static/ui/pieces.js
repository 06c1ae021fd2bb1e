// The game's own pieces: letter cards and categories.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { icon } from "./icons.js";

export const categories = () => ({
  individuo: t("Indivíduo", "Individual"),
  animal: "Animal",
  profissao: t("Profissão", "Profession"),
  lugar: t("Lugar", "Place"),
  gastronomia: t("Gastronomia", "Food"),
  objeto: t("Objeto", "Object"),
});

export const categoryTag = (category) =>
  h("span.tag.coloured", { "data-colour": category }, icon(category), categories()[category]);

/** New letters are new elements, so they are dealt with a flourish. */
export const tiles = (letters, label, look) =>
  h(
    "div.tiles",
    { key: letters, class: look, role: "img", "aria-label": label },
    [...letters].map((letter) => h("span.tile", null, letter)),
  );
