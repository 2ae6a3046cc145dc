// Searching the library, a page of results at a time.

import { ask } from "./client.js";
import { address, byId, card, counted, formulaList, heading, html, link, number } from "./dom.js";

const LIMIT = 50;
const form = byId("search-form");

form.addEventListener("submit", (event) => {
  event.preventDefault();
  location.hash = address("formulas", form.elements.q.value);
});

export async function searchResults(q, options) {
  form.elements.q.value = q;
  const page = Math.min(Math.max(1, parseInt(options.get("page")) || 1), 1e6), offset = (page - 1) * LIMIT;
  const response = await ask("api/formulas", { q, limit: LIMIT, offset });
  const found = await response.json(), total = Number(response.headers.get("X-Total-Count"));
  const last = Math.max(1, Math.ceil(total / LIMIT));
  const to = (target, text) => link(address("formulas", q, { page: target }), text);
  const pages = () => (last > 1 || page > 1) && html("p", { class: "pages" },
    page > 1 && to(Math.min(page - 1, last), "Previous"),
    found.length > 0 && `${number(offset + 1)} to ${number(offset + found.length)}`,
    page < last && to(page + 1, "Next"));
  return card(heading(counted(total, "formula")), pages(), formulaList(found), found.length > 10 && pages());
}
