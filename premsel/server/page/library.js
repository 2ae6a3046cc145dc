// What is served, and its statements as their proof assistant writes them.

import { get, post } from "./client.js";

let known = null;

export async function library(afresh = false) {
  if (afresh || !known) known = await get("api/library");
  return known;
}

// The same formulas, with `native` for those of the library that have such a form.
export async function withNatives(formulas) {
  if (!formulas.length || !(await library()).assistant) return formulas;
  const found = await post("api/statements", { names: formulas.map(({ name }) => name) });
  const natives = new Map(found.map(({ name, native }) => [name, native]));
  return formulas.map((each) => (each.is_local ? each : { ...each, native: natives.get(each.name) }));
}
