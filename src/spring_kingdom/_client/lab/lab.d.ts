// What the lab's routes answer, as docs/protocol.md describes it.

import type { Rules } from "../net/protocol.js";

export interface NamedRules {
  name: string;
  rules: Rules;
}

export interface Saved {
  id: string;
  name: string;
  rules: Rules | null;
  error: string | null;
}

export interface Lab {
  rule_sets: Saved[];
  folder: string;
  missing: string | null;
}

export interface Run {
  id: string;
  url: string;
  created: number;
  rule_sets: NamedRules[];
  games: number;
  bots: string;
  from_position: boolean;
  state: string;
  done: number;
  total: number;
  side_games: number;
  seconds_left: number | null;
  error: string | null;
  findings: { question: string; answer: string; detail: string; tone: string }[];
  report: string | null;
  so_far: number | null;
  can_report: boolean;
  outdated: string | null;
}
