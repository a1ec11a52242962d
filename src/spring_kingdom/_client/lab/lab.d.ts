// Written by tools/page_types.py from the Python types of the same names. Do not edit.

import type { Rules } from "../net/protocol.js";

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

export interface Answer {
  question: string;
  answer: string;
  detail: string;
  tone: string;
}

export interface Run {
  id: string;
  url: string;
  created: number;
  rule_sets: NamedRules[];
  games: number;
  bots: string;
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

export interface Order {
  rule_sets?: NewRules[];
  games?: number;
  bots?: string;
  start?: string | null;
}
