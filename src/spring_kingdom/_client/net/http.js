/** Requests to the server, or to what stands in for it, for api.js alone. Each rejects with a Refusal. */

import { address } from "./address.js";
import { askPython } from "./python.js";
import { Refusal } from "./refusal.js";
import { site } from "./site.js";

/** The fields in which the server names its pages. It does not know under which path it is served. */
const ADDRESSES = new Set(["url", "next", "qr", "report"]);

/** @type {(field: string, value: any) => unknown} */
const locate = (field, value) =>
  ADDRESSES.has(field) && /^\//.test(value) ? address(value.slice(1)) : value;

/** @param {unknown} error */
const offline = (error) => Promise.reject(error instanceof Refusal ? error : Refusal.offline());

/**
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} route
 * @param {object} [body] a file is sent as it is, anything else as JSON
 * @returns {Promise<any>}
 */
export async function json(method, route, body) {
  const response = await send(method, `api/${route}`, body);
  if (response.status === 204) return null;
  return response
    .text()
    .then((text) => JSON.parse(text, locate))
    .catch(() => Promise.reject(unanswered(response)));
}

/** @param {string} path below the site's root */
export async function text(path) {
  return (await send("GET", path)).text().catch(offline);
}

/**
 * A file, under the server's name for it.
 * @param {string} route
 */
export async function file(route) {
  const response = await send("GET", `api/${route}`);
  const name = response.headers.get("content-disposition")?.match(/filename="(.+)"/)?.[1];
  const content = await response.blob().catch(() => null);
  if (!name || !content) throw unanswered(response);
  return new File([content], decodeURIComponent(name), { type: content.type });
}

/**
 * The server-sent events of an answer. EventSource cannot send a body.
 * @param {string} route
 * @param {object} body
 * @returns {AsyncGenerator<any>}
 */
export async function* events(route, body) {
  const response = await send("POST", `api/${route}`, body);
  if (!response.body) throw unanswered(response);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value, done } = await reader.read().catch(offline);
    if (done) return;
    const whole = (rest + value).split("\n\n");
    rest = whole.pop() ?? "";
    for (const event of whole) yield JSON.parse(event.slice("data: ".length));
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function send(method, path, body) {
  const isFile = body instanceof Blob;
  const type = isFile ? "application/octet-stream" : "application/json";
  const content = isFile ? body : JSON.stringify(body);
  const response = await (site && path.startsWith("api/")
    ? askPython(method, path.slice("api/".length), content)
    : fetch(address(path), { method, headers: body && { "Content-Type": type }, body: content })
  ).catch(offline);
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  throw answer?.message
    ? new Refusal(answer.code, answer.message, answer.about)
    : unanswered(response);
}

/**
 * A proxy in front of the server does not answer in our words.
 * @param {Response} response
 */
function unanswered(response) {
  return new Refusal("offline", `The game’s server did not answer (HTTP ${response.status}).`);
}
