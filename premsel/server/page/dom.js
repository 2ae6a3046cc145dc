// Building elements. Every string becomes a text node: no name or statement is ever read as HTML.

export const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const card = (...children) => html("div", { class: "card" }, children);
export const faint = (...children) => html("p", { class: "faint" }, children);
export const code = (text) => html("code", {}, text);
export const link = (href, ...children) => html("a", { href }, children);
export const badge = (text, tone = "") => html("span", { class: `badge ${tone}` }, text);
export const number = (n) => n.toLocaleString("en");
export const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
export const folded = (summary, ...children) => html("details", {}, html("summary", {}, summary), children);

// A heading that can take the keyboard's focus, which also brings it into sight.
export const heading = (...children) => html("h2", { tabindex: -1 }, children);

// The address of a view: `#formula/NAME?source=atp`.
export function address(view, argument, options = {}) {
  const query = String(new URLSearchParams(options));
  return `#${view}/${encodeURIComponent(argument)}${query && `?${query}`}`;
}

export const formulaLink = (name) => link(address("formula", name), name);
export const formulaLinks = (names) => html("div", { class: "names" }, names.map(formulaLink));

export function formulaList(formulas) {
  const item = ({ name, statement, native, is_local, is_theorem }) =>
    html("li", {},
      is_local ? [name, " ", badge("yours")] : formulaLink(name),
      is_theorem && [" ", badge("theorem")],
      code(native ?? statement));
  return html("ul", { class: "formulas" }, formulas.map(item));
}

export function table(columns, rows) {
  const kind = (cell) => (typeof cell === "number" ? { class: "number" } : {});
  const shown = (cell) => (typeof cell === "number" ? number(cell) : cell);
  return html("div", { class: "scroll" }, html("table", {},
    html("thead", {}, html("tr", {}, columns.map((name, at) => html("th", kind(rows[0]?.[at]), name)))),
    html("tbody", {}, rows.map((row) => html("tr", {}, row.map((cell) => html("td", kind(cell), shown(cell))))))));
}
