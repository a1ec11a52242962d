/**
 * All that the page asks of the play layer, by name. No other module knows how it is reached, so
 * anything with these operations can stand in for the server. Each rejects with a Refusal.
 */

import { address, rulesQuery } from "./address.js";
import { events, file, json, text } from "./http.js";
import { tableInPython } from "./python.js";
import { site } from "./site.js";
import { Socket } from "./socket.js";
import { Connection } from "./table.js";

/** @import { Warnings } from "../help/advice.js" */
/** @import { Overview } from "../host/host.js" */
/** @import { Estimate, Lab, NewRun, Order, People, Runs } from "../lab/lab.js" */
/** @import { Catalogue, ExerciseHint, ExerciseLine } from "../learn/exercises.js" */
/** @import { Chances, Picture, RecordText, ReviewEvent, WhatIf } from "../review/review.js" */
/** @import * as P from "./protocol.js" */

/**
 * @typedef {object} CheckedBackup
 * @property {{ id: string, updated: number, text: string }[]} games
 * @property {number} damaged
 * @property {string[]} solved
 * @property {boolean} knows_rules
 * @property {number} beaten
 * @property {number} level
 */
/** @typedef {{ type: "done" } | { type: "error", code: string, message: string }} StreamEnd */

/** @param {string} id */
const table = (id) => `tables/${encodeURIComponent(id)}`;
/** @param {string} id */
const ruleSet = (id) => `lab/rule-sets/${encodeURIComponent(id)}`;

/**
 * Each page of a static site starts Python anew. So there a new table is made by its own page,
 * whose address says what is wanted; only rules that may be wrong are checked beforehand.
 * @param {P.NewTable} wanted
 */
async function promiseTable(wanted) {
  const { edition, players, ...changes } = wanted.rules ?? {};
  if (Object.entries(changes).some(([name, value]) => value !== site?.rules?.[name])) {
    await api.checkRules(rulesQuery(/** @type {Rules} */ (wanted.rules)));
  }
  return { url: address(`table#${new URLSearchParams({ new: JSON.stringify(wanted) })}`) };
}

async function promisedTable() {
  const wanted = new URLSearchParams(location.hash.slice(1)).get("new");
  if (!wanted) return "";
  const { id, url } = await json("POST", "tables", new Blob([wanted]));
  history.replaceState(null, "", url);
  return id;
}

export const api = {
  /** @type {() => Promise<P.Status>} */
  status: () => json("GET", "status"),
  /** @type {() => Promise<{ host: boolean }>} */
  me: () => json("GET", "me"),
  /** @type {(key: string) => Promise<{ next: string }>} */
  enter: (key) => json("POST", "enter", { key }),

  /** @type {() => Promise<P.Options>} */
  options: () => json("GET", "options"),
  /** @type {(rules: P.Rules) => Promise<P.Levels>} */
  levels: (rules) => json("GET", `levels?${rulesQuery(rules)}`),
  /** @type {(query: URLSearchParams) => Promise<P.RuleSet>} */
  checkRules: (query) => json("GET", `rules?${query}`),
  /** @type {(query: URLSearchParams) => Promise<P.TileSet>} */
  tiles: (query) => json("GET", `tiles?${query}`),
  /** @type {(rules: P.Rules) => Promise<P.TileSet>} */
  island: (rules) => json("GET", `island?${rulesQuery(rules)}`),
  /** @type {(rulesFile: Blob) => Promise<P.RuleSet>} */
  readRules: (rulesFile) => json("POST", "rules", rulesFile),
  /** @type {(query: URLSearchParams) => Promise<{ html: string }>} */
  rulesPage: (query) => json("GET", `rules.html?${query}`),
  /** @type {(saved: Blob) => Promise<CheckedBackup>} */
  checkBackup: (saved) => json("POST", "backup", saved),
  /** @type {(address: string) => Promise<File>} */
  fileAt: (address) => file(address.replace(/^[^?]*\/api\//, "")),
  /** @type {(rules: P.Rules) => string} */
  rulesFileAddress: (rules) => address(`api/rules.toml?${rulesQuery(rules)}`),
  /** @type {(rules: P.Rules, printing: Record<string, string>) => Promise<File>} */
  printKit: (rules, printing) => file(`kit.pdf?${rulesQuery({ ...rules, ...printing })}`),

  /** @type {() => Promise<{ tables: P.Summary[] }>} */
  tables: () => json("GET", "tables"),
  /** @type {(wanted: P.NewTable) => Promise<{ url: string }>} */
  createTable: (wanted) => (site ? promiseTable(wanted) : json("POST", "tables", wanted)),
  /** @type {(record: Blob, seats?: string[]) => Promise<P.Created>} */
  openRecord: (record, seats) =>
    json(
      "POST",
      seats ? `records?${new URLSearchParams({ seats: `${seats}` })}` : "records",
      record,
    ),
  /** @type {(id: string) => Promise<null>} */
  removeTable: (id) => json("DELETE", table(id)),
  /** @type {(id: string) => Connection} */
  connect: (id) =>
    new Connection(id, (listener) =>
      site
        ? tableInPython(id ? Promise.resolve(id) : promisedTable(), listener)
        : new Socket(`${table(id)}/socket`, listener),
    ),
  /** @type {(id: string) => Promise<File>} */
  record: (id) => file(`${table(id)}/record`),
  /** @type {(id: string) => string} */
  recordAddress: (id) => address(`api/${table(id)}/record`),
  /** @type {(id: string, position: number) => Promise<Advice>} */
  hint: (id, position) => json("GET", `${table(id)}/hint?position=${position}`),
  /** @type {(id: string, position: number) => Promise<Warnings>} */
  warnings: (id, position) => json("GET", `${table(id)}/warnings?position=${position}`),
  /** @type {(id: string) => Promise<{ answers: P.Feedback[] }>} */
  feedback: (id) => json("GET", `${table(id)}/feedback`),
  /** @type {(id: string, answer: P.Feedback) => Promise<null>} */
  sendFeedback: (id, answer) => json("PUT", `${table(id)}/feedback`, answer),
  /** @type {(id: string) => Promise<P.Invitation>} */
  invitation: (id) => json("GET", `${table(id)}/invitation`),
  /** @type {() => Promise<P.Reaches>} */
  reach: () => json("GET", "reach"),
  /** @type {(reach: string) => Promise<P.Reaches>} */
  setReach: (reach) => json("PUT", "reach", { reach }),

  /** @type {(line: P.Line) => Promise<P.LineSnapshot>} */
  scene: (line) => json("POST", "scene", line),
  /** @type {(line: P.Line, move: string) => Promise<Preview>} */
  preview: (line, move) => json("POST", "scene/preview", { ...line, move }),

  exercises: {
    /** @type {() => Promise<Catalogue>} */
    catalogue: () => json("GET", "exercises"),
    /** @type {(tried: ExerciseLine) => Promise<ExerciseStatus>} */
    judge: (tried) => json("POST", "exercises/try", tried),
    /** @type {(tried: ExerciseLine, move: string) => Promise<Preview>} */
    preview: (tried, move) => json("POST", "exercises/preview", { ...tried, move }),
    /** @type {(tried: ExerciseLine) => Promise<ExerciseHint>} */
    hint: (tried) => json("POST", "exercises/hint", tried),
  },

  links: {
    /** @type {(id: string, answers: P.Feedback[]) => Promise<P.GameLink>} */
    ofTable: (id, answers) => json("POST", `${table(id)}/link`, { answers }),
    /** @type {(start: string) => Promise<P.GameLink>} */
    ofRecord: (start) => json("POST", "links", { start }),
    /** @type {(pasted: string) => Promise<RecordText>} */
    open: (pasted) => json("POST", "links/record", new Blob([pasted])),
  },

  review: {
    /** @type {(recordFile: Blob) => Promise<RecordText>} */
    readRecord: (recordFile) => json("POST", "review/record", recordFile),
    /** @type {(path: string) => Promise<string>} */
    linkedRecord: (path) => text(path),
    /** @type {(start: string) => Promise<Outline>} */
    outline: (start) => json("POST", "review/outline", { start }),
    /** @type {(start: string) => AsyncGenerator<ReviewEvent | StreamEnd>} */
    analysis: (start) => events("review/analysis", { start }),
    /** @type {(line: P.Line) => Promise<Chances>} */
    chances: (line) => json("POST", "review/chances", line),
    /** @type {(line: P.Line) => Promise<Advice>} */
    hint: (line) => json("POST", "review/hint", line),
    /** @type {(line: P.Line) => Promise<Picture>} */
    picture: (line) => json("POST", "review/picture", line),
    /** @type {(line: P.Line) => Promise<P.RuleSet>} */
    island: (line) => json("POST", "review/island", line),
    /** @type {(line: P.Line, edits?: Edits) => Promise<WhatIf>} */
    whatIf: (line, edits) => json("POST", "review/what-if", { ...line, edits }),
  },

  lab: {
    /** @type {() => Promise<Lab>} */
    overview: () => json("GET", "lab"),
    /** @type {() => Promise<People>} */
    people: () => json("GET", "lab/people"),
    /** @type {(named: NamedRules, id?: string | null) => Promise<SavedRules>} */
    saveRuleSet: (named, id) =>
      id ? json("PUT", ruleSet(id), named) : json("POST", "lab/rule-sets", named),
    /** @type {(id: string) => Promise<null>} */
    removeRuleSet: (id) => json("DELETE", ruleSet(id)),
    /** @type {(order: Order) => Promise<Estimate>} */
    estimate: (order) => json("POST", "lab/estimate", order),
    /** @type {(order: Order) => Promise<NewRun>} */
    start: (order) => json("POST", "lab/runs", order),
    /** @type {(thread: Blob) => Promise<NewRun>} */
    reportOnThread: (thread) => json("POST", "lab/threads", thread),
    /** @type {() => Promise<Runs>} */
    runs: () => json("GET", "lab/runs"),
    /** @type {(id: string) => Promise<Run>} */
    run: (id) => json("GET", `lab/runs/${id}`),
    /** @type {(id: string) => Promise<null>} */
    stop: (id) => json("POST", `lab/runs/${id}/stop`),
    /** @type {(id: string, games?: number) => Promise<null>} */
    resume: (id, games) => json("POST", `lab/runs/${id}/resume`, { games }),
    /** @type {(id: string) => Promise<null>} */
    report: (id) => json("POST", `lab/runs/${id}/report`),
    /** @type {(id: string) => Promise<NewRun>} */
    repeat: (id) => json("POST", `lab/runs/${id}/repeat`),
    /** @type {(id: string) => Promise<null>} */
    removeRun: (id) => json("DELETE", `lab/runs/${id}`),
  },

  host: {
    /** @type {(page: number, rated: boolean) => Promise<Overview>} */
    tables: (page, rated) => json("GET", `host/tables?page=${page}&rated=${rated}`),
    exportAll: () => file("host/export.zip"),
    /** @type {() => Promise<{ others: number }>} */
    browsers: () => json("GET", "host/browsers"),
    /** @type {() => Promise<null>} */
    signOutOthers: () => json("DELETE", "host/browsers"),
    /** @type {() => Promise<{ url: string, reach: string }>} */
    signInLink: () => json("POST", "host/link"),
  },
};
