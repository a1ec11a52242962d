// What the routes under /api/review send.

import type { Advice, Mark } from "../help/advice.js";
import type { Shown } from "../net/api.js";
import type { Cards, Suit } from "../play/scene.js";

/** Who moved in place of a seat's own player. */
export type StandIn = "bot" | "person" | null;

/** A turn, or in setup a seat's share of a round. It plays the history from `start` up to `end`. */
export interface Step {
  turn: number;
  player: number;
  start: number;
  end: number;
  hands: Cards[];
  stand_in: StandIn;
}

export interface Outline {
  players: { name: string; level: string | null; resigned_in: number | null }[];
  winner: number | null;
  steps: Step[];
}

export type Grade = "blunder" | "mistake" | "inaccuracy";

export interface Verdict {
  seat: number;
  stand_in: StandIn;
  grade: Grade;
  /** In points, from the seat's better chance to its chance in the graph. */
  loss: number;
  faults: string[];
  spaces: string[];
  played: Mark[];
  start: number;
  better: Advice;
  better_turn: string[];
  better_chances: number[];
}

export interface Edits {
  units: Record<string, { seat: number; suit: Suit }>;
  castles: string[];
  hands: Cards[];
  mover: number;
  reserve: number;
}

export type AnalysisEvent =
  | { type: "chances"; by_step: Record<number, number[]> }
  | { type: "verdict"; step: number; verdict: Verdict | null }
  | { type: "done" }
  | { type: "error"; code: string; message: string };

export interface WhatIf {
  sight: Omit<Shown, "played" | "record">;
  edits: Edits;
  record: string | null;
  problem: string | null;
  cautions: string[];
}
