/** Requests to the server's JSON routes. */

/** A request that failed. The message is fit to show to a player. */
export class Refusal extends Error {
  /**
   * @param {string} code one of the protocol's codes, or "offline"
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }

  static offline() {
    return new Refusal("offline", "The game’s server cannot be reached. Is it still running?");
  }
}

/**
 * Resolves to the answer, or rejects with a Refusal.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {object} [body] a file is sent as it is, anything else as JSON
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
  const isFile = body instanceof Blob;
  const response = await answered(path, {
    method,
    headers: body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  });
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => null);
  if (!answer) throw unanswered(response);
  return answer;
}

/**
 * Resolves to the file at an address, under the server's name for it, or rejects with a Refusal.
 * @param {string} path
 */
export async function download(path) {
  const response = await answered(path);
  const name = response.headers.get("content-disposition")?.match(/filename="(.+)"/)?.[1];
  const content = await response.blob().catch(() => null);
  if (!name || !content) throw unanswered(response);
  return new File([content], name, { type: content.type });
}

/**
 * @param {string} path
 * @param {RequestInit} [request]
 */
async function answered(path, request) {
  const response = await fetch(path, request).catch(() => {
    throw Refusal.offline();
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  throw answer?.message ? new Refusal(answer.code, answer.message) : unanswered(response);
}

/**
 * A proxy in front of the server does not answer in our words.
 * @param {Response} response
 */
function unanswered(response) {
  return new Refusal("offline", `The game’s server did not answer (HTTP ${response.status}).`);
}

/**
 * A rule set as the query of an address.
 * @param {import("./protocol.js").Rules} rules
 */
export function rulesQuery(rules) {
  return new URLSearchParams(Object.entries(rules).map(([name, value]) => [name, `${value}`]));
}

/**
 * The address of the page that explains exactly these rules.
 * @param {import("./protocol.js").Rules} rules
 */
export function rulesAddress(rules) {
  const query = rulesQuery(rules);
  query.delete("edition");
  return `/rules/${rules.edition}${`${query}` && `?${query}`}`;
}
