// The form that sends a Mizar or Metamath draft, and shows it with its gaps filled.

import { post } from "./client.js";
import { badge, byId, card, code, counted, faint, heading, html } from "./dom.js";
import { remember, working } from "./work.js";

// For each status: its badge, and the words before its text.
const SUGGESTIONS = {
  filled: [["filled", "good"], ""],
  environ: [["environ"], "Added to the environment: "],
  axioms: [null, "It rests on "],
  refused: [["open", "bad"], "The verifier does not accept a proof "],
  conditional: [["open", "slow"], "A further $d, which changes the theorem, would allow "],
  open: [["open", "slow"], "No proof was found "],
};
const form = byId("draft-form");

function suggestion({ line, status, text }) {
  const [mark, words] = SUGGESTIONS[status];
  return html("li", { class: mark ? null : "continued" },
    mark && [badge(...mark), ` line ${line} `], words, text && html("span", {}, code(text)));
}

function filledCard({ language, suggestions, text }) {
  const gaps = suggestions.filter(({ status }) => !["environ", "axioms"].includes(status));
  const filled = gaps.filter(({ status }) => status === "filled").length;
  const file = { href: URL.createObjectURL(new Blob([text])), download: `draft.${language === "mizar" ? "miz" : "mm"}` };
  return card(
    heading(gaps.length ? `${filled} of ${counted(gaps.length, "gap")} filled` : "The draft has no gap"),
    html("ul", { class: "suggestions" }, suggestions.map(suggestion)),
    filled > 0 && [
      faint(`${language === "mizar" ? "Mizar" : "premsel's Metamath verifier"} has accepted what was put in. `, html("a", file, "Download it")),
      html("pre", { class: "filled" }, text),
    ]);
}

remember(form);
working(form, byId("draft-output"), async (results, signal) => {
  const { text, seconds } = form.elements;
  results.append(filledCard(await post("api/draft", { text: text.value, seconds: seconds.valueAsNumber || 10 }, signal)));
});
