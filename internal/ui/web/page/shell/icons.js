import { svg } from "./dom.js";

// Strokes on a 20 by 20 grid.
const strokes = {
  add: "M10 4v12M4 10h12",
  again: "M16 10a6 6 0 1 1-2-4.5M14.5 2.5V6H11",
  chart: "M3 3v14h14M6 13l3-4 3 2 4-6",
  close: "M5 5l10 10M15 5L5 15",
  copy: "M7 7h9v10H7zM4 13V3h9",
  cross: "M6 6l8 8M14 6l-8 8",
  delete: "M4 6h12M8 6V3.5h4V6M5.5 6l.8 11h7.4l.8-11M8.5 9v5M11.5 9v5",
  download: "M10 3v10M6 9.5l4 4 4-4M4 17h12",
  eye: "M2 10q8-10 16 0-8 10-16 0zM10 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  first: "M5 4v12M15 4l-6 6 6 6",
  flag: "M5 18V3h10l-2.5 3.5L15 10H5",
  flip: "M7 16V4M4 7l3-3 3 3M13 4v12M10 13l3 3 3-3",
  large: "M4 17l6-14 6 14M6.3 12h7.4",
  half: "M4 4.5L6 3v6.5M14.5 3l-9 14M12 12.2c.3-2.2 4-2.2 4 0 0 1.6-4 2.8-4 4.8h4.2",
  help: "M10 2a8 8 0 1 0 0 16 8 8 0 0 0 0-16M7.8 8c0-3 4.4-3 4.4-.2 0 1.7-2.2 1.7-2.2 3.5M10 14v.1",
  hint: "M7.5 13c0-2-2.5-2.5-2.5-5.5a5 5 0 0 1 10 0c0 3-2.5 3.5-2.5 5.5zM8 16.5h4",
  last: "M15 4v12M5 4l6 6-6 6",
  link: "M8.5 11.5l3-3M9 6l1.5-1.5a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.5 1.5a3.5 3.5 0 0 1-5-5L6 9",
  lock: "M5 9h10v8H5zM7 9V6a3 3 0 0 1 6 0v3",
  moon: "M16.5 12A7 7 0 1 1 8 3.5a6 6 0 0 0 8.5 8.5",
  next: "M7 4l6 6-6 6",
  pause: "M7 4v12M13 4v12",
  play: "M6 4l10 6-10 6z",
  previous: "M13 4l-6 6 6 6",
  redo: "M13 4l4 4-4 4M17 8H7.5a4 4 0 0 0 0 8H11",
  rename: "M3.5 16.5l1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  shuffle: "M3 6h2c5 0 4 8 9 8h3M3 14h2c5 0 4-8 9-8h3M15 3.5L17.5 6 15 8.5M15 11.5l2.5 2.5-2.5 2.5",
  sun: "M10 6.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M10 2v1.5M10 16.5V18M2 10h1.5M16.5 10H18M4.3 4.3l1 1M14.7 14.7l1 1M4.3 15.7l1-1M14.7 5.3l1-1",
  tick: "M4 10.5l4 4 8-9",
  turn: "M3 9h8v8H3zM9 4h3a4 4 0 0 1 4 4v3M13.5 8.5L16 11l2.5-2.5",
  undo: "M7 4L3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9",
  upload: "M10 13.5v-10M6 7l4-4 4 4M4 17h12",
  zoom: "M9 3a6 6 0 1 0 0 12A6 6 0 0 0 9 3M13.5 13.5l4 4M9 6.5v5M6.5 9h5",
};

/** @typedef {keyof typeof strokes} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": true }, svg("path", { d: strokes[name] }));
}
