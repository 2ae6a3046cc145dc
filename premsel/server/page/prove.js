// The form that sends conjectures.

import { prove } from "./answers.js";
import { post } from "./client.js";
import { byId, card, faint, formulaList, heading } from "./dom.js";
import { withNatives } from "./library.js";
import { remember, working } from "./work.js";

const form = byId("prove-form");
const fields = form.elements;

// As in list files, a name with a space stands in TPTP quotes.
const names = (text) =>
  [...text.matchAll(/'((?:[^'\\]|\\.)+)'|[^\s,]+/g)].map(([word, quoted]) => quoted?.replace(/\\(.)/g, "$1") ?? word);

async function rank(posed, results, signal) {
  for (const { conjecture, premises } of await post("api/rank", { ...posed, n: 32 }, signal)) {
    results.append(card(heading(conjecture), faint("The best-ranked premises:"), formulaList(await withNatives(premises))));
  }
}

remember(form);
working(form, byId("prove-output"), (results, signal, button) => {
  const posed = {
    problem: fields.problem.value,
    force: names(fields.force.value),
    forbid: names(fields.forbid.value),
    before: fields.before.value.trim() || null,
  };
  if (button === fields.rank) return rank(posed, results, signal);
  return prove({ ...posed, seconds: fields.seconds.valueAsNumber || null, save: fields.save.checked }, results, signal);
});
