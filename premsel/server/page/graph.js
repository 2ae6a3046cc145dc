// A theorem's dependencies, as the service has laid them out.

import { get, reporting } from "./client.js";
import { address, card, counted, faint, html, svg } from "./dom.js";

const HEIGHT = 24, PADDING = 9, DEPTH = 3, DEEPEST = 6;
const SOURCES = { human: "Human proofs", atp: "ATP proofs" };

function drawing({ width, height, boxes, lines, edges, unfinished }, source) {
  const paths = lines.map(([start, ...curves]) => svg("path", { d: `M${start} C${curves.join(" ")}` }));
  const light = (name) => () => paths.forEach((path, at) => path.classList.toggle("lit", edges[at].includes(name)));
  const nodes = boxes.map(({ name, label, x, y, width }) =>
    svg("a", {
      href: address("formula", name, { source }), class: unfinished.includes(name) ? "unfinished" : null,
      onmouseenter: light(name), onfocus: light(name), onmouseleave: light(null), onblur: light(null),
    },
      svg("title", {}, name),
      svg("rect", { x, y, width, height: HEIGHT, rx: 5 }),
      // Whatever the font, the label takes just the room that it was given.
      svg("text", { x: x + PADDING, y: y + 16, textLength: width - 2 * PADDING, lengthAdjust: "spacingAndGlyphs" }, label)));
  return svg("svg", { width, height }, paths, nodes);
}

// The choice of proofs and the depth are part of the address, so they last and can be shared.
export async function graphCard(name, sources, options) {
  const holder = html("div", { class: "scroll graph" }), note = html("div");
  let source = sources.includes(options.get("source")) ? options.get("source") : sources[0];
  let depth = Math.min(Math.max(1, parseInt(options.get("depth")) || DEPTH), DEEPEST);
  const button = (text, change) => html("button", { class: "plain", onclick: () => reporting(async () => {
    change();
    history.replaceState(null, "", address("formula", name, { source, depth }));
    await show();
  }) }, text);
  const choices = sources.map((each) => button(SOURCES[each], () => (source = each)));
  const deeper = button("One level more", () => (depth = Math.min(depth + 1, DEEPEST)));

  async function show() {
    const graph = await get("api/graph", { name, source, depth });
    choices.forEach((choice, at) => (choice.ariaPressed = String(sources[at] === source)));
    deeper.ariaDisabled = graph.goes_deeper && depth < DEEPEST ? null : "true";
    holder.replaceChildren(drawing(graph, source));
    note.replaceChildren(faint("Each formula's smallest proof, with its premises to the right. ", graph.unfinished.length
      ? `It stops after ${counted(graph.levels.length - 1, "level")}: the proofs of the ${counted(graph.unfinished.length, "formula")} marked … are left out. Open one to go on from there.`
      : "This is all that the theorem rests on."));
    requestAnimationFrame(() => (holder.scrollTop = graph.boxes[0].y - holder.clientHeight / 2));
  }

  await show();
  return card(html("div", { class: "row" }, html("h3", { class: "wide" }, "Dependencies"), choices, deeper), note, holder);
}
