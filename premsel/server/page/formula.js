// One formula, with its proofs and the theorems that use it.

import { prove } from "./answers.js";
import { get, reporting } from "./client.js";
import { address, badge, card, counted, faint, folded, formulaLink, formulaLinks, heading, html, link, number } from "./dom.js";
import { graphCard } from "./graph.js";
import { withNatives } from "./library.js";
import { argument } from "./proof.js";
import { working } from "./work.js";

const MORE_USERS = 500, MOST_PROOFS = 3;
const VERDICTS = { withdrawn: "bad", confirmed: "good", checked: "good" };

function proofsCard(title, proofs) {
  const origin = ({ source, pass_number, prover }) =>
    source === "shared" ? "shared" : pass_number ? [link(address("pass", pass_number), `pass ${pass_number}`), `, ${prover}`] : "imported";
  const shown = proofs.map((proof) => [
    faint(`${counted(proof.premises.length, "premise")} · `, origin(proof), " ", proof.verdict && badge(proof.verdict, VERDICTS[proof.verdict])),
    formulaLinks(proof.premises),
  ]);
  return card(html("h3", {}, title), proofs.length ? shown.slice(0, MOST_PROOFS) : faint("None is known."),
    proofs.length > MOST_PROOFS && folded(`${proofs.length - MOST_PROOFS} more`, shown.slice(MOST_PROOFS)));
}

async function checkedCard(name) {
  try {
    const proof = await get("api/proof", { name });
    const premises = Object.entries(proof.premises).map(([premise, statement]) => ({ name: premise, statement }));
    return proof.is_checked && card(
      html("h3", {}, "The smallest checked proof ", proof.prover && badge(`by ${proof.prover}`)),
      argument(proof, await withNatives(premises)));
  } catch (error) {
    if (error.status !== 400) throw error;
    return card(html("h3", {}, "The checked proof cannot be shown"), html("p", {}, error.message));
  }
}

function usersCard({ name, uses, used_by }) {
  const names = formulaLinks(used_by), rest = html("p");
  async function showMore() {
    const more = (await get("api/users", { name, offset: names.children.length, limit: MORE_USERS })).map(formulaLink);
    names.append(...more);
    describeRest();
    more[0]?.focus();
  }
  const describeRest = () => rest.replaceChildren(...(names.children.length >= uses ? [] : [
    `These are the first ${number(names.children.length)}. `,
    html("button", { class: "plain", onclick: () => reporting(showMore) }, "Show more"),
  ]));
  describeRest();
  return card(html("h3", {}, `Used by ${counted(uses, "theorem")}`), names, rest);
}

// The answer appears here, so that what was typed under Prove stays as it is.
function provingAgain({ name, statement, is_typed }) {
  const spelt = /^[a-z]\w*$/.test(name) ? name : `'${name.replace(/['\\]/g, "\\$&")}'`;
  const problem = `${is_typed ? "tff" : "fof"}(${spelt}, conjecture, ${statement}).`;
  const form = html("form", { class: "row" }, html("button", {}, "Prove it from its past")), output = html("div");
  working(form, output, (results, signal) => {
    // Leaving the page stops the provers.
    const left = new AbortController();
    addEventListener("hashchange", () => left.abort(), { once: true });
    return prove({ problem, before: name }, results, AbortSignal.any([signal, left.signal]));
  });
  return [form, output];
}

const unknown = (name) =>
  card(heading("There is no such formula"), html("p", {}, `The library has none called “${name}”. `,
    link(address("formulas", name), "Search for that name"), ", or ", link("#formulas", "see all formulas"), "."));

export async function formulaPage(name, options) {
  const formula = await get("api/formula", { name }).catch((error) => (error.status === 404 ? null : Promise.reject(error)));
  if (!formula) return unknown(name);
  const human = formula.proofs.filter((proof) => proof.is_human), atp = formula.proofs.filter((proof) => !proof.is_human);
  const stands = (proofs) => proofs.some(({ verdict }) => verdict !== "withdrawn");
  const sources = [stands(human) && "human", stands(atp) && "atp"].filter(Boolean);
  const [form, output] = formula.is_theorem ? provingAgain(formula) : [];
  const [checked, graph] = await Promise.all([
    formula.proofs.some(({ verdict }) => verdict === "checked") && checkedCard(name),
    sources.length > 0 && graphCard(name, sources, options),
  ]);
  return html("div", {},
    card(
      html("div", { class: "row" }, html("div", { class: "wide" }, heading(formula.name)), form),
      faint(`${formula.is_theorem ? "Theorem" : "Formula"} at position ${number(formula.position)}, in ${formula.article}`),
      html("pre", {}, formula.native ?? formula.statement),
      formula.native && folded("As provers get it", html("pre", {}, formula.statement))),
    output, checked,
    (formula.is_theorem || formula.proofs.length > 0)
      && html("div", { class: "columns" }, proofsCard("Human proofs", human), proofsCard("ATP proofs", atp)),
    graph,
    formula.uses > 0 && usersCard(formula));
}
