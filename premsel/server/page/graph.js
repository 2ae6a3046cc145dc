// A theorem's dependencies, drawn in columns by their distance from it.

import { get, reporting } from "./client.js";
import { card, faint, formulaAddress, html, svg } from "./dom.js";

const WIDTH = 236, HEIGHT = 24, COLUMN = 312, ROW = 32, LETTERS = 30;

function drawing({ levels, edges }) {
  const rows = Math.max(...levels.map((level) => level.length));
  const places = new Map(levels.flatMap((level, column) => level.map((name, row) =>
    [name, { x: 1 + column * COLUMN, y: 1 + (row + (rows - level.length) / 2) * ROW }])));
  const paths = edges.map(([theorem, premise]) => {
    const from = places.get(theorem), to = places.get(premise), isOnward = to.x > from.x;
    const [x1, y1, y2] = [from.x + (to.x < from.x ? 0 : WIDTH), from.y + HEIGHT / 2, to.y + HEIGHT / 2];
    const x2 = to.x + (isOnward ? 0 : WIDTH), bend = (COLUMN - WIDTH) / 2;
    const d = `M${x1} ${y1} C${x1 + (to.x < from.x ? -bend : bend)} ${y1} ${x2 + (isOnward ? -bend : bend)} ${y2} ${x2} ${y2}`;
    return svg("path", { d, ...(!isOnward && { "stroke-dasharray": "3 3" }) });
  });
  const light = (name) => paths.forEach((path, at) => path.classList.toggle("lit", edges[at].includes(name)));
  const nodes = [...places].map(([name, { x, y }]) =>
    svg("a", { href: formulaAddress(name), onmouseenter: () => light(name), onmouseleave: () => light(null) },
      svg("title", {}, name),
      svg("rect", { x, y, width: WIDTH, height: HEIGHT, rx: 5 }),
      svg("text", { x: x + 8, y: y + 16 }, name.length > LETTERS ? `${name.slice(0, 12)}…${name.slice(13 - LETTERS)}` : name)));
  return svg("svg", { width: levels.length * COLUMN - (COLUMN - WIDTH) + 2, height: rows * ROW }, paths, nodes);
}

export async function graphCard(name, sources) {
  const holder = html("div");
  const buttons = sources.map((source) =>
    html("button", { value: source, onclick: () => reporting(() => show(source)) },
      source === "human" ? "Human proofs" : "ATP proofs"));
  async function show(source) {
    const graph = await get("api/graph", { name, source });
    buttons.forEach((button) => button.classList.toggle("plain", button.value !== source));
    const omitted = graph.omitted ? ` ${graph.omitted} more formulas are left out.` : "";
    holder.replaceChildren(drawing(graph), faint(
      `Each formula's smallest proof. Premises stand to the right; dashed lines lead to those already shown.${omitted}`));
  }
  await show(sources[0]);
  return card(html("div", { class: "row" }, html("h3", { class: "wide" }, "Dependencies"), buttons), holder);
}
