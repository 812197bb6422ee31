// The book's own map, with the party on it. A place is where the map's first link to it is.

import { copyOf, h, kept, shape } from "dom.js";
import { course } from "race.js";
import { here } from "state.js";

const spots = new Map();
for (const link of document.querySelectorAll("#book .plates a")) {
  const anchor = link.getAttribute("href").slice(1);
  const [x, y, width, height] = ["x", "y", "width", "height"].map((side) => Number(link.firstChild.getAttribute(side)));
  if (!spots.has(anchor)) spots.set(anchor, { sheet: link.closest(".ink"), x: x + width / 2, y: y + height / 2 });
}
const sheets = [...new Set([...spots.values()].map(({ sheet }) => sheet))];

// The map's units are tenths of a point.
const PIXELS_A_UNIT = 0.135;
const LEAST_ZOOM = 0.55;
// In pixels, for the names beside a ring.
const MARGIN = 26;
const RING = 80;
const TOKEN = 110;
// A rowing boat from above, with its oars out.
const BOAT = "M-66 -17Q15 -42 76 0Q15 42 -66 17ZM8 -20L-26 -72M8 20L-26 72";

// The narrows' anchor, once the party is there or past them.
export const narrowsReached = (state) => [state.queue[0], ...state.taken.map((it) => it.scene)].find((id) => course.scenes[id]?.kind === "narrows");

export function map(state) {
  const id = state.route.at(-1) ?? course.start;
  const below = narrowsReached(state);
  const { sheet, x, y } = spots.get(below ?? `key-${id}`);
  const picture = sheet.firstElementChild;
  const rings = (ids, kind) =>
    ids.map((id) => spots.get(`key-${id}`)).filter((spot) => spot.sheet === sheet)
      .map((spot) => shape("circle", { class: kind, cx: spot.x, cy: spot.y, r: RING }));
  const marks = shape(
    "svg",
    { class: "marks", viewBox: picture.getAttribute("viewBox"), "aria-hidden": "true" },
    shape("g", {}, rings(state.route, "been")),
    shape("g", {}, rings(state.phase === "fork" ? here(course, state).next : [], "ahead")),
    shape("g", { id: "party", transform: `translate(${x} ${y})`, "data-at": id }, shape("circle", { r: TOKEN }), shape("path", { d: BOAT })),
  );
  const width = Math.round(picture.viewBox.baseVal.width * PIXELS_A_UNIT);
  return h(
    "div",
    { id: "chart", role: "group", tabindex: 0, "aria-label": `The map. The party is ${below ? "below" : "at"} ${id}.` },
    h("div", { style: `width:calc(${width}px * var(--zoom, 1))` }, kept(sheets.indexOf(sheet), () => copyOf(picture), { class: "ink" }), marks),
  );
}

// The box round the party and the branches that it is choosing between.
function inPlay() {
  const boxes = [...document.querySelectorAll("#party circle, .marks .ahead")].map((mark) => mark.getBoundingClientRect());
  const [top, bottom] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  return { left: Math.min(...boxes.map((box) => box.left)), middle: (top + bottom) / 2, height: bottom - top };
}

// The party stands left of the middle, since what matters is downstream. At a wide fork, the map draws back.
export function followParty() {
  const chart = document.getElementById("chart");
  const zoom = (scale) => document.getElementById("race").style.setProperty("--zoom", scale);
  zoom(1);
  const frame = chart.getBoundingClientRect();
  zoom(Math.max(Math.min(frame.height / (inPlay().height + 2 * MARGIN), 1), LEAST_ZOOM));
  const { left, middle } = inPlay();
  chart.scrollBy(left - frame.left - frame.width / 3, middle - frame.top - frame.height / 2);
}
