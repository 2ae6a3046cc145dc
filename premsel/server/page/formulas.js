// Searching the library, and one formula with its proofs.

import { get } from "./client.js";
import { badge, byId, card, counted, faint, formulaLink, formulaList, html } from "./dom.js";
import { graphCard } from "./graph.js";
import { proveAgain } from "./prove.js";

const LIMIT = 50;
const form = byId("search-form");

form.addEventListener("submit", (event) => {
  event.preventDefault();
  location.hash = `#formulas/${encodeURIComponent(form.elements.q.value)}`;
});

export async function searchResults(q) {
  form.elements.q.value = q;
  const found = await get("api/formulas", { q, limit: LIMIT });
  return card(faint(found.length < LIMIT ? counted(found.length, "formula") : `The first ${LIMIT}`), formulaList(found));
}

const links = (names) => html("div", { class: "names" }, names.map(formulaLink));

function proofsCard(title, proofs) {
  const origin = ({ source, pass_number, prover }) =>
    source === "shared" ? "shared" : pass_number ? `pass ${pass_number}, ${prover}` : "imported";
  const shown = proofs.map((proof) => [
    faint(`${counted(proof.premises.length, "premise")} · ${origin(proof)} `,
      proof.verdict && badge(proof.verdict, { withdrawn: "bad", confirmed: "good", checked: "good" }[proof.verdict])),
    links(proof.premises),
  ]);
  return card(html("h3", {}, title), proofs.length ? shown : faint("None is known."));
}

export async function formulaPage(name) {
  const formula = await get("api/formula", { name });
  const human = formula.proofs.filter((proof) => proof.is_human);
  const atp = formula.proofs.filter((proof) => !proof.is_human);
  const sources = Object.keys({ ...(human.length && { human }), ...(atp.length && { atp }) });
  return html("div", {},
    card(
      html("div", { class: "row" },
        html("h2", { class: "wide" }, formula.name),
        formula.is_theorem && html("button", { onclick: () => proveAgain(formula) }, "Prove it from its past")),
      faint(`${formula.is_theorem ? "Theorem" : "Formula"} at position ${formula.position}, in ${formula.article}`),
      html("pre", {}, formula.statement)),
    (formula.is_theorem || sources.length > 0)
      && html("div", { class: "columns" }, proofsCard("Human proofs", human), proofsCard("ATP proofs", atp)),
    sources.length > 0 && await graphCard(name, sources),
    formula.uses > 0 && card(html("h3", {}, `Used by ${counted(formula.uses, "theorem")}`), links(formula.used_by)));
}
