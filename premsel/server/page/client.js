// Calling the service, and showing its refusals.

import { byId } from "./dom.js";

export async function call(path, body, signal) {
  const token = sessionStorage.getItem("token");
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(path, { method: body ? "POST" : "GET", body: JSON.stringify(body), headers, signal });
  if (response.status === 401) byId("sign-in").hidden = false;
  if (!response.ok) throw new Error((await response.json()).detail);
  return response;
}

export const get = async (path, parameters = {}) =>
  (await call(`${path}?${new URLSearchParams(parameters)}`)).json();

export async function* jsonLines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

export async function reporting(action) {
  byId("error").hidden = true;
  try {
    await action();
  } catch (error) {
    if (error.name === "AbortError") return;
    Object.assign(byId("error"), { textContent: error.message, hidden: false });
  }
}
