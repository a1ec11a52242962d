// Written by tools/page_types.py from the Python types of the same names. Do not edit.

import type { Rules, Value } from "../net/protocol.js";

export interface SavedRules {
  id: string;
  name: string;
  rules: Rules | null;
  error: string | null;
}

export interface Lab {
  rule_sets: SavedRules[];
  folder: string;
  missing: string | null;
}

export interface NamedRules {
  name: string;
  rules: Rules;
}

export interface Suggested {
  changes: Record<string, Value>;
  words: string;
  why: string;
}

export interface Answer {
  question: string;
  answer: string;
  detail: string;
  tone: string;
  evidence?: string[];
  worth_trying?: Suggested[];
}

export interface Run {
  id: string;
  url: string;
  created: number;
  rule_sets: NamedRules[];
  games: number;
  bots: string;
  task: "play" | "audit" | "tune";
  pick: NamedRules | null;
  from_position: boolean;
  shared: boolean;
  state: string;
  done: number;
  total: number;
  side_games: number;
  seconds_left: number | null;
  error: string | null;
  findings: Answer[];
  notes: string[];
  report: string | null;
  so_far: number | null;
  can_report: boolean;
  outdated: string | null;
}

export interface Runs {
  runs: Run[];
}

export interface NewRun {
  id: string;
  url: string;
}

export interface Estimate {
  seconds: number;
}

export interface NewRules {
  name: string;
  rules: Record<string, unknown>;
}

export interface Aims {
  seats?: number | null;
  draws?: number | null;
  early?: number | null;
  minutes?: [number, number] | null;
}

export interface Order {
  rule_sets?: NewRules[];
  games?: number | null;
  bots?: string;
  start?: string | null;
  task?: "play" | "audit" | "tune";
  aims?: Aims | null;
}

export interface Tally {
  finished: number;
  wins: number[];
  draws: number;
  median_turns: number | null;
}

export interface Rating {
  name: string;
  mean: number;
  answers: number;
}

export interface BotTally {
  finished: number;
  wins: number[];
  draws: number;
  median_turns: number | null;
  bots: string;
  url: string;
}

export interface Playtested {
  rules: Rules;
  hosted: number;
  linked: number;
  people: Tally;
  against_bots: number;
  seconds_a_turn: number | null;
  timed: number;
  ratings: Rating[];
  comments: string[];
  bots: BotTally | null;
}

export interface People {
  rule_sets: Playtested[];
}
