// The form that sends a conjecture, and its attempts and answers as they arrive.

import { call, jsonLines, reporting } from "./client.js";
import { badge, byId, card, counted, faint, formulaLink, formulaList, html, table } from "./dom.js";

const TONES = {
  proved: "good", Theorem: "good", Unsatisfiable: "good", timeout: "slow", Timeout: "slow",
  contradictory: "bad", ContradictoryAxioms: "bad", error: "bad", Error: "bad", out_of_memory: "bad",
};
const form = byId("prove-form");
const fields = form.elements;
let running = null;

// As in list files, a name with a space stands in TPTP quotes.
const names = (text) =>
  [...text.matchAll(/'((?:[^'\\]|\\.)+)'|[^\s,]+/g)].map(([word, quoted]) => quoted?.replace(/\\(.)/g, "$1") ?? word);

const posed = () => ({
  problem: fields.problem.value,
  force: names(fields.force.value),
  forbid: names(fields.forbid.value),
  before: fields.before.value || null,
});

function answerCard(answer) {
  const seconds = `${answer.seconds.toFixed(2)} s`;
  return card(
    html("h2", {}, answer.conjecture, " ", badge(answer.status, TONES[answer.status]), " ",
      answer.proof && (answer.is_checked ? badge("checked", "good") : badge("claim", "slow"))),
    faint(answer.prover
      ? `From ${counted(answer.premises.length, "premise")}, by ${answer.prover}, in ${seconds}.`
      : `No proof after ${counted(answer.attempts.length, "attempt")} in ${seconds}. The best-ranked premises:`),
    answer.note && html("p", {}, badge("note", "bad"), " ", answer.note),
    answer.saved_as && html("p", {}, "Saved as ", formulaLink(answer.saved_as)),
    formulaList(answer.prover ? answer.premises : answer.ranked),
    answer.new_symbols.length > 0 && html("p", {}, `No premise mentions: ${answer.new_symbols.join(", ")}`),
    answer.derivation && html("details", {}, html("summary", {}, "Derivation"), html("pre", {}, answer.derivation)));
}

function attemptsCard(attempts) {
  const rows = attempts.map((each) => [
    each.conjecture, each.ranker, each.premises, each.prover, each.cpu_seconds,
    html("span", { title: each.detail }, badge(each.status.replaceAll("_", " "), TONES[each.status])),
  ]);
  return card(html("h3", {}, "Attempts"), table(["conjecture", "ranker", "premises", "prover", "CPU s", "result"], rows));
}

async function prove(signal) {
  const asked = { ...posed(), seconds: fields.seconds.valueAsNumber || null, save: fields.save.checked };
  const attempts = [];
  for await (const { attempt, answer, error } of jsonLines(await call("api/prove/stream", asked, signal))) {
    if (error) throw new Error(error);
    if (answer) byId("answers").append(answerCard(answer));
    if (attempt) {
      attempts.unshift(attempt);
      byId("attempts").replaceChildren(attemptsCard(attempts));
    }
  }
}

async function rank(signal) {
  for (const { conjecture, premises } of await (await call("api/rank", { ...posed(), n: 32 }, signal)).json()) {
    byId("answers").append(card(html("h2", {}, conjecture), faint("The best-ranked premises:"), formulaList(premises)));
  }
}

function showBusy(isBusy) {
  fields.prove.disabled = fields.rank.disabled = isBusy;
  fields.stop.hidden = !isBusy;
  Object.assign(byId("state"), {
    textContent: isBusy ? "Working…" : "Stopped.",
    hidden: !isBusy && !running.signal.aborted,
  });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  running = new AbortController();
  byId("answers").replaceChildren();
  byId("attempts").replaceChildren();
  showBusy(true);
  await reporting(() => (event.submitter === fields.rank ? rank : prove)(running.signal));
  showBusy(false);
});
fields.stop.addEventListener("click", () => running.abort());
fields.problem.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) fields.prove.click();
});

export function proveAgain({ name, statement, is_typed }) {
  const spelt = /^[a-z]\w*$/.test(name) ? name : `'${name.replace(/['\\]/g, "\\$&")}'`;
  form.reset();
  fields.problem.value = `${is_typed ? "tff" : "fof"}(${spelt}, conjecture,\n  ${statement}).`;
  fields.before.value = name;
  location.hash = "#prove";
  fields.prove.click();
}
