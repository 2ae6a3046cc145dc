// A form whose request takes a while: what was typed, stopping, and whose answer is shown.

import { reporting } from "./client.js";
import { html } from "./dom.js";

// The form's fields as text, which is also how they are kept over a reload.
const valuesOf = (form) => JSON.stringify([...new FormData(form)]);

export function remember(form) {
  for (const [name, value] of JSON.parse(sessionStorage.getItem(form.id) ?? "[]")) {
    if (form.elements[name]?.type !== "checkbox") form.elements[name].value = value;
  }
  form.addEventListener("input", () => sessionStorage.setItem(form.id, valuesOf(form)));
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
}

// On each submit, `work(results, signal, button)` fills an element below `output`.
export function working(form, output, work) {
  const state = html("p", { class: "state", role: "status" });
  const stop = html("button", { type: "button", name: "stop", class: "plain", hidden: "", onclick: () => running.abort() }, "Stop");
  const buttons = [...form.querySelectorAll("button")];
  let running = null, asked = null, results = null;
  buttons.at(-1).after(stop);

  function showState(text) {
    const isStale = results !== null && valuesOf(form) !== asked;
    results?.classList.toggle("stale", isStale);
    state.textContent = isStale ? "This is for the text as it was before you changed it." : text;
    stop.hidden = !running;
    // A button that is `disabled` would lose the keyboard's focus.
    for (const button of buttons) button.ariaDisabled = running ? "true" : null;
  }

  async function run(button) {
    [running, asked, results] = [new AbortController(), valuesOf(form), html("div", { class: "results" })];
    const { signal } = running;
    output.replaceChildren(state, results);
    showState("Working…");
    state.scrollIntoView({ block: "nearest" });
    await reporting(() => work(results, signal, button), () => form.requestSubmit(button));
    const isWaiting = valuesOf(form) === asked && form.contains(document.activeElement);
    running = null;
    showState(signal.aborted ? "Stopped." : "");
    if (isWaiting) {
      const answer = results.querySelector("h2");
      (answer ?? button ?? buttons[0]).focus();
      if (answer && answer.getBoundingClientRect().top > innerHeight / 2) answer.scrollIntoView();
    }
  }

  form.addEventListener("input", () => showState(running ? "Working…" : ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!running) run(event.submitter);
  });
}
