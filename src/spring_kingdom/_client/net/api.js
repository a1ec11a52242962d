/**
 * All that the page asks of the play layer, by name. No other module knows how it is reached, so
 * anything with these operations can stand in for the server. Each rejects with a Refusal.
 */

import { address, rulesQuery } from "./address.js";
import { events, file, json, text } from "./http.js";
import { Socket } from "./socket.js";
import { Connection } from "./table.js";

/** @import { Advice, Warnings } from "../help/advice.js" */
/** @import { Overview } from "../host/host.js" */
/** @import { Lab, NamedRules, Run, Saved } from "../lab/lab.js" */
/** @import { Catalogue, Hint, Standing } from "../learn/exercises.js" */
/** @import { Preview } from "../play/scene.js" */
/** @import { AnalysisEvent, Edits, Outline, WhatIf } from "../review/review.js" */
/** @import * as P from "./protocol.js" */

/**
 * @typedef {object} Line a position, as the moves that lead to it
 * @property {string} start a record or a position
 * @property {number} [upto] how many of the record's moves to keep
 * @property {string[]} [moves] played after those
 * @property {number} [seed] of the deals still to come
 * @property {number | "mover" | null} [viewpoint] whose cards are shown; the mover's unless given
 * @property {boolean} [playable] true unless given
 */

/** @typedef {Omit<P.Sight, "position"> & { played: number, record: string }} Shown */
/** @typedef {{ id: string, url: string }} Created */
/** @typedef {{ rules: P.Rules, link: string }} CheckedRules */
/** @typedef {{ id: string, moves: string[] }} Tried an exercise, and your moves in it */
/** @typedef {{ rule_sets?: NamedRules[], start?: string, bots: string, games: number }} Order */

/** @param {string} id */
const table = (id) => `tables/${encodeURIComponent(id)}`;
/** @param {string} id */
const ruleSet = (id) => `lab/rule-sets/${encodeURIComponent(id)}`;

export const api = {
  /** @type {() => Promise<P.Status>} */
  status: () => json("GET", "status"),
  /** @type {() => Promise<{ host: boolean }>} */
  me: () => json("GET", "me"),
  /** @type {(key: string) => Promise<{ next: string }>} */
  enter: (key) => json("POST", "enter", { key }),
  sprite: () => text("art/sprite.svg"),

  /** @type {() => Promise<P.Options>} */
  options: () => json("GET", "options"),
  /** @type {(query: URLSearchParams) => Promise<CheckedRules>} */
  checkRules: (query) => json("GET", `rules?${query}`),
  /** @type {(rulesFile: Blob) => Promise<CheckedRules>} */
  readRules: (rulesFile) => json("POST", "rules", rulesFile),
  /** @type {(rules: P.Rules) => string} */
  rulesFileAddress: (rules) => address(`api/rules.toml?${rulesQuery(rules)}`),
  /** @type {(rules: P.Rules, printing: Record<string, string>) => Promise<File>} */
  printKit: (rules, printing) => file(`kit.pdf?${rulesQuery({ ...rules, ...printing })}`),

  /** @type {() => Promise<{ tables: P.Summary[] }>} */
  tables: () => json("GET", "tables"),
  /** @type {(wanted: P.NewTable) => Promise<Created>} */
  createTable: (wanted) => json("POST", "tables", wanted),
  /** @type {(record: Blob, seats?: string[]) => Promise<Created>} */
  openRecord: (record, seats) =>
    json(
      "POST",
      seats ? `records?${new URLSearchParams({ seats: `${seats}` })}` : "records",
      record,
    ),
  /** @type {(id: string) => Promise<null>} */
  removeTable: (id) => json("DELETE", table(id)),
  /** @type {(id: string) => Connection} */
  connect: (id) => new Connection(id, (listener) => new Socket(`${table(id)}/socket`, listener)),
  /** @type {(id: string) => Promise<File>} */
  record: (id) => file(`${table(id)}/record`),
  /** @type {(id: string) => string} */
  recordAddress: (id) => address(`api/${table(id)}/record`),
  /** @type {(id: string, position: number) => Promise<Advice>} */
  hint: (id, position) => json("GET", `${table(id)}/hint?position=${position}`),
  /** @type {(id: string, position: number) => Promise<Warnings>} */
  warnings: (id, position) => json("GET", `${table(id)}/warnings?position=${position}`),
  /** @type {(id: string) => Promise<{ answers: (P.Answer & { seat: number })[] }>} */
  feedback: (id) => json("GET", `${table(id)}/feedback`),
  /** @type {(id: string, answer: P.Answer & { seat: number }) => Promise<null>} */
  sendFeedback: (id, answer) => json("PUT", `${table(id)}/feedback`, answer),
  /** @type {(id: string) => Promise<P.Invitation>} */
  invitation: (id) => json("GET", `${table(id)}/invitation`),
  /** @type {() => Promise<P.Reaches & { label: string }>} */
  reach: () => json("GET", "reach"),
  /** @type {(reach: string) => Promise<P.Reaches>} */
  setReach: (reach) => json("PUT", "reach", { reach }),

  /** @type {(line: Line) => Promise<Shown>} */
  scene: (line) => json("POST", "scene", line),
  /** @type {(line: Line, move: string) => Promise<Preview>} */
  preview: (line, move) => json("POST", "scene/preview", { ...line, move }),

  exercises: {
    /** @type {() => Promise<Catalogue>} */
    catalogue: () => json("GET", "exercises"),
    /** @type {(tried: Tried) => Promise<Standing>} */
    judge: (tried) => json("POST", "exercises/try", tried),
    /** @type {(tried: Tried, move: string) => Promise<Preview>} */
    preview: (tried, move) => json("POST", "exercises/preview", { ...tried, move }),
    /** @type {(tried: Tried) => Promise<Hint>} */
    hint: (tried) => json("POST", "exercises/hint", tried),
  },

  review: {
    /** @type {(recordFile: Blob) => Promise<{ record: string }>} */
    readRecord: (recordFile) => json("POST", "review/record", recordFile),
    /** @type {(path: string) => Promise<string>} */
    linkedRecord: (path) => text(path),
    /** @type {(start: string) => Promise<Outline>} */
    outline: (start) => json("POST", "review/outline", { start }),
    /** @type {(start: string) => AsyncGenerator<AnalysisEvent>} */
    analysis: (start) => events("review/analysis", { start }),
    /** @type {(line: Line) => Promise<{ chances: number[] }>} */
    chances: (line) => json("POST", "review/chances", line),
    /** @type {(line: Line) => Promise<Advice>} */
    hint: (line) => json("POST", "review/hint", line),
    /** @type {(line: Line) => Promise<{ name: string, svg: string }>} */
    picture: (line) => json("POST", "review/picture", line),
    /** @type {(line: Line, edits?: Edits) => Promise<WhatIf>} */
    whatIf: (line, edits) => json("POST", "review/what-if", { ...line, edits }),
  },

  lab: {
    /** @type {() => Promise<Lab>} */
    overview: () => json("GET", "lab"),
    /** @type {(named: NamedRules, id?: string | null) => Promise<Saved>} */
    saveRuleSet: (named, id) =>
      id ? json("PUT", ruleSet(id), named) : json("POST", "lab/rule-sets", named),
    /** @type {(id: string) => Promise<null>} */
    removeRuleSet: (id) => json("DELETE", ruleSet(id)),
    /** @type {(order: Order) => Promise<{ seconds: number }>} */
    estimate: (order) => json("POST", "lab/estimate", order),
    /** @type {(order: Order) => Promise<Created>} */
    start: (order) => json("POST", "lab/runs", order),
    /** @type {() => Promise<{ runs: Run[] }>} */
    runs: () => json("GET", "lab/runs"),
    /** @type {(id: string) => Promise<Run>} */
    run: (id) => json("GET", `lab/runs/${id}`),
    /** @type {(id: string) => Promise<null>} */
    stop: (id) => json("POST", `lab/runs/${id}/stop`),
    /** @type {(id: string, games?: number) => Promise<null>} */
    resume: (id, games) => json("POST", `lab/runs/${id}/resume`, { games }),
    /** @type {(id: string) => Promise<null>} */
    report: (id) => json("POST", `lab/runs/${id}/report`),
    /** @type {(id: string) => Promise<Created>} */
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
