// Calling the service, and showing why that failed.

import { byId } from "./dom.js";

const NO_ANSWER = "The service does not answer. Start it again with “premsel serve”. What you have typed is kept.";

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status; // 0 if there was no answer
  }
}

// A browser reports every failure of the network as a TypeError.
async function reaching(promise) {
  try {
    return await promise;
  } catch (error) {
    throw error instanceof TypeError ? new Refusal(NO_ANSWER, 0) : error;
  }
}

export const isToken = (text) => /^[ -~]+$/.test(text);

export async function call(path, body, signal) {
  const token = sessionStorage.getItem("token") ?? "";
  const headers = { "Content-Type": "application/json", ...(isToken(token) && { Authorization: `Bearer ${token}` }) };
  const response = await reaching(fetch(path, { method: body ? "POST" : "GET", body: JSON.stringify(body), headers, signal }));
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({ detail: `The service answered with status ${response.status}.` }));
  throw new Refusal(detail, response.status);
}

export const post = async (path, body, signal) => reaching((await call(path, body, signal)).json());
export const ask = (path, parameters = {}) => call(`${path}?${new URLSearchParams(parameters)}`);
export const get = async (path, parameters) => reaching((await ask(path, parameters)).json());

export async function* jsonLines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reaching(reader.read()); !chunk.done; chunk = await reaching(reader.read())) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

export function askForToken(complaint) {
  Object.assign(byId("token-error"), { textContent: complaint, hidden: !complaint });
  byId("sign-in").hidden = false;
  byId("sign-in").elements.token.focus();
  byId("sign-in").elements.token.select();
}

// Runs an action. If it fails, the reader is told why, and may try again where that can help.
export async function reporting(action, again = () => reporting(action)) {
  byId("error").hidden = true;
  try {
    await action();
  } catch (error) {
    if (error.name === "AbortError") return;
    if (error.status === 401) {
      return askForToken(sessionStorage.getItem("token") ? "That is not the token of this service." : "");
    }
    byId("error-text").textContent = error.message;
    Object.assign(byId("again"), { hidden: ![0, 503].includes(error.status), onclick: again });
    byId("error").hidden = false;
    byId("error").focus();
  }
}
