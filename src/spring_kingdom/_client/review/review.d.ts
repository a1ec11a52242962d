// Written by tools/page_types.py from the Python types of the same names. Do not edit.

import type { Advice, Mark } from "../help/advice.js";
import type { Rules, Snapshot } from "../net/protocol.js";
import type { Cards } from "../play/scene.js";

export interface OutlinePlayer {
  name: string;
  level: string | null;
  resigned_in: number | null;
}

export type StandIn = "bot" | "person" | null;

export interface OutlineStep {
  turn: number;
  player: number;
  start: number;
  end: number;
  hands: Cards[];
  stand_in: StandIn;
}

export interface OutlineAnswer {
  seat: number;
  ratings: Record<string, number>;
  comment: string;
}

export interface Outline {
  rules: Rules;
  players: OutlinePlayer[];
  winner: number | null;
  steps: OutlineStep[];
  answers: OutlineAnswer[];
  made_up_cards: boolean;
}

export interface GraphEvent {
  type: "chances";
  by_step: Record<number, number[]>;
}

export type Grade = "blunder" | "mistake" | "inaccuracy";

export interface Verdict {
  seat: number;
  stand_in: StandIn;
  grade: Grade;
  loss: number;
  faults: string[];
  spaces: string[];
  played: Mark[];
  start: number;
  better: Advice;
  better_turn: string[];
  better_chances: number[];
}

export interface VerdictEvent {
  type: "verdict";
  step: number;
  verdict: Verdict | null;
}

export type ReviewEvent = GraphEvent | VerdictEvent;

export interface Chances {
  chances: number[] | null;
}

export interface RecordText {
  record: string;
}

export interface Picture {
  name: string;
  svg: string;
}

export interface PlacedUnit {
  seat: number;
  suit: "sword" | "shield" | "bow";
}

export interface Shaping {
  space: string;
  sinks: boolean;
}

export interface Edits {
  units: Record<string, PlacedUnit>;
  castles: string[];
  hands: [number, number, number][];
  mover: number;
  reserve: number;
  prisoners?: [number, number, number][][] | null;
  land?: Shaping[];
}

export interface WhatIf {
  edits: Edits;
  sight: Snapshot;
  record: string | null;
  problem: string | null;
  cautions: string[];
}
