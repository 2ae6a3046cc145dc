// The passes with their settings, and the contradictions that are known.

import { get, post } from "./client.js";
import { address, badge, card, code, counted, faint, formulaList, heading, html, link, table } from "./dom.js";

const COUNTS = ["theorems", "attempts", "proved", "checked", "gained", "total", "total_checked"];
const spaced = (name) => name.replaceAll("_", " ");
const passLink = (pass) => link(address("pass", pass), `pass ${pass}`);
const limit = ({ seconds, settings }) => seconds && `${seconds} s ${settings.budget ? "a theorem" : "an attempt"}`;

export async function passesPage() {
  const passes = await get("api/passes");
  if (!passes.length) return card(heading("Passes"), faint("None has run yet. Try ", code("premsel loop"), "."));
  return card(
    heading("Passes"),
    faint("Gained theorems had no ATP proof before. The totals count the whole library. Open a pass for its settings."),
    table(["pass", "kind", "provers", "limit", ...COUNTS.map(spaced)], passes.map((row) => [
      passLink(row.pass), [row.kind, !row.is_finished && [" ", badge("unfinished", "slow")]], row.provers, limit(row),
      ...COUNTS.map((column) => row[column]),
    ])));
}

export async function passPage(number) {
  const row = (await get("api/passes")).find(({ pass }) => String(pass) === number);
  if (!row) return card(heading("There is no such pass"), html("p", {}, link("#passes", "See all passes"), "."));
  const { steps, held_out, budget, ...others } = row.settings;
  const shown = (value) => (typeof value === "object" ? JSON.stringify(value) : String(value));
  const settings = Object.entries(others).filter(([, value]) => value !== null).map(([name, value]) => [spaced(name), shown(value)]);
  return html("div", {},
    card(heading(`Pass ${row.pass} `, badge(row.kind)), table([...COUNTS.map(spaced), "CPU s"], [[...COUNTS, "cpu_seconds"].map((name) => row[name])])),
    html("div", { class: "columns" },
      card(html("h3", {}, "Settings"), table(["setting", "value"], [["time limit", limit(row) ?? "none"], ...settings])),
      Array.isArray(steps) && card(
        html("h3", {}, counted(steps.length, "step")),
        budget && faint("Each gets its share of the time that is left, by these seconds."),
        table(["ranker", "premises", "prover", "seconds"], steps.map((step) =>
          [step.draw ? `draw(${step.ranker}, seed=${step.draw})` : step.ranker, step.premises || "all", step.prover, step.seconds])))));
}

export async function contradictionsPage() {
  const known = await get("api/contradictions");
  const described = async ({ pass, formulas }) => card(
    html("h3", {}, counted(formulas.length, "formula"), pass !== null && [", found by ", passLink(pass)]),
    formulaList(await post("api/statements", { names: formulas })));
  return html("div", {},
    card(heading(known.length ? counted(known.length, "contradiction") : "No contradiction is known"),
      faint("Formulas that refute each other prove anything, so no ATP proof that has all of such a set counts.")),
    await Promise.all(known.map(described)));
}
