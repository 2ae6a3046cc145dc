// A checked proof as an argument: each step an instance of a premise, and what follows from it.

import { badge, code, faint, folded, formulaLink, html } from "./dom.js";

const assigned = (values) =>
  Object.entries(values).map(([variable, value], at) => [at > 0 && ", ", code(`${variable} := ${value}`)]);

// `premises` are those of the proof, each with its name and statement, and perhaps `native` or `is_local`.
export function argument(proof, premises) {
  const known = new Map(premises.map((each) => [each.name, each]));
  const title = (name) => {
    if (name === null) return "the negated goal";
    if (!known.has(name)) return name.slice(1, -1); // a rule of logic, in brackets
    return known.get(name).is_local ? [name, " ", badge("yours")] : formulaLink(name);
  };
  const introduction = ({ name, premise, variable, given }) =>
    html("p", { class: "faint" }, "Let ", code(name), variable === null ? " be anything" : [
      " be the ", code(variable), " of ", title(premise), Object.keys(given).length > 0 && [" for ", assigned(given)],
    ], ".");
  const stated = new Set();
  const item = ({ premise, values, formula, conclusion, witnesses }, at) => {
    const isFirst = !stated.has(premise), source = known.get(premise);
    const isContinued = at > 0 && proof.steps[at - 1].premise === premise;
    stated.add(premise);
    return html("li", { class: isContinued ? "continued" : null },
      !isContinued && html("p", {}, premise === null && isFirst ? "Suppose that the goal is false." : ["By ", title(premise), ":"]),
      isFirst && source && html("p", { class: "source" }, code(source.native ?? source.statement)),
      witnesses.map(introduction),
      Object.keys(values).length > 0 && faint("With ", assigned(values), ":"),
      html("p", {}, code(formula)),
      conclusion && html("p", { class: "so" }, "so ", code(conclusion)));
  };
  const ending = proof.steps.length > 1 ? "These contradict each other" : "That is false";
  return [
    proof.native && html("pre", {}, proof.native),
    proof.steps.length > 0 && [
      html("ol", { class: "steps" }, proof.steps.map(item)),
      html("p", {}, `${ending}, with no reasoning about quantifiers.`),
    ],
    proof.tstp && folded("As a TSTP derivation", html("pre", {}, proof.tstp)),
  ];
}
