// Which view the address asks for: #prove, #formulas/WORDS, #formula/NAME, #passes or #api.

import { get, reporting } from "./client.js";
import { byId, card, counted, faint, html, table } from "./dom.js";
import { formulaPage, searchResults } from "./formulas.js";
import { referencePage } from "./reference.js";

const PASS_COLUMNS = "pass kind rankers provers theorems attempts proved checked gained found imported shared total total_checked percent".split(" ");

async function passesPage() {
  const passes = await get("api/passes");
  if (!passes.length) return card(faint("No pass has run yet. Try `premsel loop`."));
  return card(
    html("h2", {}, "Passes"),
    faint("Gained theorems had no ATP proof before. Found, imported, shared and total count the whole library."),
    table(PASS_COLUMNS, passes.map((row) => PASS_COLUMNS.map((column) => row[column]))));
}

// For each view: what makes its content, and where that goes.
const VIEWS = new Map([
  ["formulas", [searchResults, "found"]],
  ["formula", [formulaPage, "formula-view"]],
  ["passes", [passesPage, "passes-view"]],
  ["api", [referencePage, "api-view"]],
]);

async function route() {
  const address = location.hash;
  const [asked, argument = ""] = address.slice(1).split("/");
  const view = VIEWS.has(asked) ? asked : "prove";
  for (const section of document.querySelectorAll("main > section")) section.hidden = section.id !== `${view}-view`;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash.startsWith(`#${view}`) ? "page" : null;
  if (view === "prove") return;
  const [make, target] = VIEWS.get(view);
  byId(target).replaceChildren();
  const content = await make(decodeURIComponent(argument));
  if (location.hash === address) byId(target).replaceChildren(content);
}

async function introduce() {
  const { library, formulas, theorems, provers, may_save, most_seconds } = await get("api/library");
  byId("about").textContent = `${library} · ${counted(formulas, "formula")} · ${counted(theorems, "theorem")} · ${provers.join(", ")}`;
  byId("saving").hidden = !may_save;
  byId("prove-form").elements.seconds.max = most_seconds;
}

const start = () => reporting(() => Promise.all([route(), introduce()]));

byId("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", event.target.elements.token.value);
  event.target.hidden = true;
  start();
});
addEventListener("hashchange", () => reporting(route));
start();
