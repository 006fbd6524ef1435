/** A line chart that stretches to its container. */

import { h, svg } from "./dom.js";

// A finger that lands this many pixels from a mark means the mark.
const REACH = 22;

/**
 * @param {object} chart
 * @param {string} chart.label what it shows, for those who cannot see it
 * @param {[number, number][]} chart.points each from 0 to 1, left to right and bottom to top
 * @param {string[]} chart.ticks labels of evenly spaced heights, from the top
 * @param {{x: number, y: number, kind: string, sign?: string, title: string}[]} [chart.marks]
 * @param {(x: number) => void} [chart.onPick]
 * @returns {{element: HTMLElement, setCursor: (x: number) => void}}
 */
export function lineChart({ label, points, ticks, marks = [], onPick }) {
  const path = points.map(([x, y]) => `${(x * 100).toFixed(2)},${(100 - y * 100).toFixed(2)}`).join(" ");
  const cursor = svg("line", { class: "cursor", y1: 0, y2: 100, visibility: "hidden" });
  const heights = ticks.map((_, n) => (100 * n) / (ticks.length - 1));
  const stretched = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { class: "area", points: `${points[0][0] * 100},100 ${path} ${points.at(-1)[0] * 100},100` }),
    heights.map((y) => svg("line", { class: "grid", x1: 0, x2: 100, y1: y, y2: y })),
    svg("polyline", { class: "curve", points: path }),
    cursor,
  );
  const plot = svg("svg", { class: onPick ? "plot pickable" : "plot", role: "img", "aria-label": label }, stretched);
  plot.append(...marks.map(mark));
  const scale = h("div", { class: "ticks", "aria-hidden": "true" }, ticks.map((tick) => h("span", {}, tick)));
  const element = h("div", { class: "chart" }, scale, plot);
  element.addEventListener("click", (event) => {
    const { left, bottom, width, height } = plot.getBoundingClientRect();
    const distance = ({ x, y }) => Math.hypot(left + x * width - event.clientX, bottom - y * height - event.clientY);
    const [nearest] = marks.filter((each) => distance(each) <= REACH).sort((a, b) => distance(a) - distance(b));
    onPick?.(nearest?.x ?? (event.clientX - left) / width);
  });
  return {
    element,
    setCursor(x) {
      for (const end of ["x1", "x2"]) cursor.setAttribute(end, x * 100);
      cursor.setAttribute("visibility", x >= 0 && x <= 1 ? "visible" : "hidden");
    },
  };
}

function mark({ x, y, kind, sign, title }) {
  const [across, down] = [`${x * 100}%`, `${100 - y * 100}%`];
  const dot = svg("circle", { cx: across, cy: down, r: sign ? 9 : 3.5 });
  const text = sign && svg("text", { x: across, y: down }, sign);
  return svg("g", { class: `mark ${kind}` }, svg("title", {}, title), dot, text);
}
