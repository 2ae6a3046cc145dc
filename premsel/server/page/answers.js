// Asking for proofs, and showing the attempts and answers as they arrive.

import { call, jsonLines, Refusal } from "./client.js";
import { badge, card, code, counted, faint, folded, formulaLink, formulaList, heading, html, table } from "./dom.js";
import { withNatives } from "./library.js";
import { argument } from "./proof.js";

const TONES = {
  proved: "good", Theorem: "good", Unsatisfiable: "good", timeout: "slow", Timeout: "slow",
  contradictory: "bad", ContradictoryAxioms: "bad", error: "bad", Error: "bad", out_of_memory: "bad",
};

async function answerCard(answer) {
  const seconds = `${answer.seconds.toFixed(2)} s`;
  const premises = await withNatives(answer.prover ? answer.premises : answer.ranked);
  return card(
    heading(answer.conjecture, " ", badge(answer.status, TONES[answer.status]), " ",
      answer.proof && (answer.is_checked ? badge("checked", "good") : badge("claim", "slow"))),
    answer.new_symbols.length > 0 && html("p", { class: "hint" },
      "Nothing else mentions ", answer.new_symbols.map((each, at) => [at > 0 && ", ", code(each)]),
      ". Is that misspelt, or given the wrong number of arguments?"),
    answer.note && html("p", {}, badge("note", "bad"), " ", answer.note),
    answer.saved_as && html("p", {},
      answer.was_known ? "Nothing was saved: the library has this already, as " : "Saved as ", formulaLink(answer.saved_as)),
    faint(answer.prover
      ? `From ${counted(premises.length, "premise")}, by ${answer.prover}, in ${seconds}.`
      : `No proof after ${counted(answer.attempts.length, "attempt")} in ${seconds}. The best-ranked premises:`),
    answer.is_checked ? argument(answer.proof, premises) : [
      formulaList(premises),
      answer.derivation && folded("What the prover printed", html("pre", {}, answer.derivation)),
    ]);
}

function attemptsCard(attempts) {
  const rows = attempts.map((each) => [
    each.conjecture, each.ranker, each.premises, each.prover, each.cpu_seconds,
    html("span", { title: each.detail }, badge(each.status.replaceAll("_", " "), TONES[each.status])),
  ]);
  return card(html("h3", {}, "Attempts"), table(["conjecture", "ranker", "premises", "prover", "CPU s", "result"], rows));
}

// Fills `results` with the answers, and below them the attempts.
export async function prove(asked, results, signal) {
  const [answers, tried, attempts] = [html("div", { class: "answers" }), html("div", { class: "attempts" }), []];
  results.append(answers, tried);
  for await (const { attempt, answer, error } of jsonLines(await call("api/prove/stream", asked, signal))) {
    if (error) throw new Refusal(error, 503);
    if (answer) answers.append(await answerCard(answer));
    if (attempt) {
      attempts.unshift(attempt);
      tried.replaceChildren(attemptsCard(attempts));
    }
  }
}
