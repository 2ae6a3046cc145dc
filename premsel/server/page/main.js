// Which view the address asks for, such as #prove, #formulas/WORDS?page=2 or #formula/NAME.

import { askForToken, isToken, reporting } from "./client.js";
import { byId, card, counted, heading, html, link } from "./dom.js";
import "./draft.js";
import { formulaPage } from "./formula.js";
import { library } from "./library.js";
import { contradictionsPage, passPage, passesPage } from "./passes.js";
import "./prove.js";
import { referencePage } from "./reference.js";
import { searchResults } from "./search.js";

const noSuchPage = async () =>
  card(heading("There is no such page"), html("p", {}, link("#prove", "Prove a conjecture"), ", or ", link("#formulas", "search the formulas"), "."));

// For each view: its tab, its section, and what makes its content, if that is not fixed.
const VIEWS = new Map([
  ["", ["prove", "prove"]],
  ["prove", ["prove", "prove"]],
  ["draft", ["draft", "draft"]],
  ["formulas", ["formulas", "formulas", searchResults]],
  ["formula", ["formulas", "other", formulaPage]],
  ["passes", ["passes", "other", passesPage]],
  ["pass", ["passes", "other", passPage]],
  ["contradictions", ["contradictions", "other", contradictionsPage]],
  ["api", ["api", "other", referencePage]],
]);
let latest = null;

function asked() {
  const [, view, argument = "", query] = location.hash.match(/^#?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/);
  try {
    return [view, decodeURIComponent(argument), new URLSearchParams(query)];
  } catch {
    return [null];
  }
}

// The focus follows a link to its new content, unless the reader is still typing.
async function route(movesFocus) {
  const [view, argument, options] = asked(), own = (latest = {});
  const [tab, name, make] = VIEWS.get(view) ?? [null, "other", noSuchPage];
  const section = byId(`${name}-view`), content = section.querySelector(".content");
  for (const each of document.querySelectorAll("main > section")) each.hidden = each !== section;
  for (const each of document.querySelectorAll("nav a")) each.ariaCurrent = each.hash === `#${tab}` ? "page" : null;
  document.title = `${argument || tab || "not found"} · premsel`;
  const isTyping = section.contains(document.activeElement) && document.activeElement.matches("input");
  content?.replaceChildren(html("p", { class: "state" }, "Loading…"));
  const made = await make?.(argument, options).catch((error) => (content.replaceChildren(), Promise.reject(error)));
  if (own !== latest) return;
  content?.replaceChildren(made);
  if (movesFocus && !isTyping) section.querySelector(argument || options?.size ? "h2" : "textarea, input, h2").focus();
}

async function introduce() {
  const about = await library(true);
  byId("about").textContent = `${about.library} · ${counted(about.formulas, "formula")} · ${counted(about.theorems, "theorem")}`;
  byId("saving").hidden = !about.may_save;
  byId("contradictions-tab").hidden = !about.contradictions;
  byId("prove-form").elements.seconds.max = about.most_seconds;
}

async function start(movesFocus) {
  await Promise.all([introduce(), route(movesFocus)]);
  byId("sign-in").hidden = true;
}

byId("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  const token = event.target.elements.token.value.trim();
  if (!isToken(token)) return askForToken("That cannot be the token, which has only ASCII letters, digits and marks.");
  sessionStorage.setItem("token", token);
  reporting(() => start(true));
});
const show = (movesFocus) => reporting(() => start(movesFocus), () => show(true));
addEventListener("hashchange", () => show(true));
show(false);
