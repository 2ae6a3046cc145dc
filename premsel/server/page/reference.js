// The service's OpenAPI description, for reading.

import { get } from "./client.js";
import { badge, card, faint, heading, html, link, table } from "./dom.js";

export async function referencePage() {
  const { info, paths, components } = await get("openapi.json");
  const named = (schema) => schema.$ref.split("/").pop();
  const type = (schema) =>
    schema.$ref ? named(schema)
      : schema.anyOf ? schema.anyOf.map(type).join(" or ")
      : schema.items ? `list of ${type(schema.items)}` : schema.type;
  const row = (name, schema) =>
    [html("code", {}, name), type(schema), JSON.stringify(schema.default), schema.description];

  function operationCard(path, method, { description, parameters = [], requestBody, responses }) {
    const body = requestBody?.content["application/json"].schema;
    const fields = Object.entries(body ? components.schemas[named(body)].properties : {});
    const rows = [...parameters.map(({ name, schema }) => row(name, schema)), ...fields.map((field) => row(...field))];
    const reply = responses[200].content?.["application/json"].schema;
    const item = reply?.items ?? reply;
    const keys = item?.$ref ? `: ${Object.keys(components.schemas[named(item)].properties).join(", ")}` : "";
    return card(
      html("h3", {}, badge(method.toUpperCase()), " ", path),
      html("p", {}, description),
      rows.length > 0 && table([body ? "JSON field" : "parameter", "type", "default", ""], rows),
      reply && faint(`Returns ${type(reply)}${keys}`));
  }

  return html("div", {},
    card(heading("The API"), html("p", {}, info.description),
      html("p", {}, "The full description is ", link("openapi.json", "openapi.json"), ".")),
    Object.entries(paths).map(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => operationCard(path, method, operation))));
}
