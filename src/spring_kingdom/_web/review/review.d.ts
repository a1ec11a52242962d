// What the routes under /api/review send.

import type { Advice, Mark } from "../help/advice.js";
import type { Decision } from "../play/decisions/decision.js";
import type { Cards, Suit } from "../play/scene.js";
import type { State } from "../play/state.js";

/** A turn, or in setup a seat's share of a round. It plays the history from `start` up to `end`. */
export interface Step {
  turn: number;
  player: number;
  start: number;
  end: number;
  hands: Cards[];
}

export interface Outline {
  players: { name: string; level: string | null }[];
  winner: number | null;
  steps: Step[];
}

export type Grade = "blunder" | "mistake" | "inaccuracy";

export interface Verdict {
  seat: number;
  grade: Grade;
  loss: number;
  played_chance: number;
  better_chance: number;
  faults: string[];
  spaces: string[];
  played: Mark[];
  start: number;
  better: Advice;
}

export interface Edits {
  units: Record<string, { seat: number; suit: Suit }>;
  castles: string[];
  hands: Cards[];
  mover: number;
  reserve: number;
}

/** What the page is being used for. It has the stage until another mode enters. */
export interface Mode {
  name: "browse" | "explore" | "edit";
  decide(usual: Decision, state: State): Decision;
  play?(move: string): Promise<unknown>;
}
