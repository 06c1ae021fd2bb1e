// Line icons on a 24-unit grid. Each stands beside words or has a label, so all are decorative.

import { h } from "../lib/dom.js";

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  individuo: `${ring(12, 7.5, 4)}M4 21c0-9 16-9 16 0z`,
  animal: `M12 12c-3 0-3.5 3-5.5 5s0 5 3 3.8q2.5-1 5 0c3 1.2 5-1.8 3-3.8s-2.5-5-5.5-5${ring(4, 11, 1.5)}${ring(9, 6, 1.7)}${ring(15, 6, 1.7)}${ring(20, 11, 1.5)}`,
  profissao: "M3 8h18v12H3zM8.5 8V4h7v4M3 13.5h18M12 12v3.5",
  lugar: `M12 22C3 13 5 10 5 9.5a7 7 0 0 1 14 0c0 .5 2 3.5-7 12.5${ring(12, 9.5, 2.3)}`,
  gastronomia: "M4 3v5a3.5 3.5 0 0 0 7 0V3M7.5 3v18M19.5 21V3c-4 1.5-5 6-5 11h5",
  objeto: "M12 2.5l8.5 4.5v10L12 21.5 3.5 17V7zM3.5 7l8.5 4.5L20.5 7M12 11.5v10",
  whistle: `M9 8h13v4l-7 1.5A6.2 6.2 0 1 1 9 8${ring(9, 14.2, 1.4)}M12 2v2.5M6.5 3l1 2M17.5 3l-1 2`,
  book: "M12 6.5C10 4.5 6 4 2.5 4.5v14C6 18 10 18.5 12 20.5c2-2 6-2.5 9.5-2v-14C18 4 14 4.5 12 6.5v14",
  cards: "M9 3h12v15H9zM5.5 6.5L3 7l2.5 15 10-1.5M13 8.5h4M13 12.5h4",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  yes: "M4.5 12.5l5 5.5L19.5 6.5",
  no: "M6 6l12 12M18 6L6 18",
  maybe: "M7.5 8.5c0-6 9-6 9 0 0 3.5-4.5 3-4.5 7M12 20v.1",
  warning: "M12 3l10 18H2zM12 10v4.5M12 17.8v.1",
  info: `${ring(12, 12, 9.5)}M12 11v6M12 7.4v.1`,
  send: "M4 12h15M13 5.5l6.5 6.5-6.5 6.5",
  up: "M12 20V5M5.5 11L12 4.5l6.5 6.5",
  plus: "M12 5v14M5 12h14",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  undo: "M8 4L3.5 8.5 8 13M4 8.5h10a5.5 5.5 0 0 1 0 11h-4",
  clock: `${ring(12, 13.5, 8)}M12 9.5v4l2.5 2M9.5 2h5`,
  bot: "M4.5 8h15v12h-15zM12 8V3.5M9 12.5v1M15 12.5v1M10 17h4M2 12.5v3M22 12.5v3",
  crown: "M4 19L2.5 7l5.5 4.5L12 4l4 7.5L21.5 7 20 19z",
  trophy:
    "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 1.5 6 4.5 6M17 5h4c0 4-1.5 6-4.5 6M12 14v6.5M7.5 21h9",
  bolt: "M13.5 2L4.5 14H11l-1 8 9.5-12.5H13z",
  pencil: "M3.5 20.5l1-5L16.5 3.5l4 4-12 12zM14 6l4 4",
  people: `${ring(8.5, 8, 3.3)}M2 20c0-7.5 13-7.5 13 0M16 4.8a3.3 3.3 0 0 1 0 6.4M18 14.8q4 1.2 4 5.2`,
  heart: "M12 20.5C-3 11 6-1 12 7.5 18-1 27 11 12 20.5",
  talk: "M3 4h18v12.5H12L7 21v-4.5H3z",
  silence: "M3 4h18v12.5H12L7 21v-4.5H3zM9.5 7.8l5 5M14.5 7.8l-5 5",
  keyboard: "M2 6h20v13H2zM6.5 10.5h.1M12 10.5h.1M17.5 10.5h.1M7.5 15h9",
  phone: "M6.5 2h11v20h-11zM11 18h2",
  link: "M9.5 14.5l5-5M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M11 8l3-3a3.5 3.5 0 0 1 5 5l-3 3",
  upload: "M12 15V3.5M7 8l5-5 5 5M3.5 14v6.5h17V14",
  download: "M12 3.5V15M7 10.5l5 5 5-5M3.5 14v6.5h17V14",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  moon: "M20.5 14.5A9 9 0 1 1 9.5 3.5a8 8 0 0 0 11 11",
  sun: `${ring(12, 12, 4)}M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5`,
};

export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
