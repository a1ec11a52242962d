// Written by tools/page_types.py from the Python types of the same names. Do not edit.

import type { Outcome, SeatSummary, Value } from "../net/protocol.js";

export interface Totals {
  tables: number;
  finished: number;
  rated: number;
  answers: number;
  fun: number | null;
  clarity: number | null;
  length: number | null;
}

export interface HostedFeedback {
  seat: number;
  name: string;
  turn: number;
  fun: number | null;
  clarity: number | null;
  length: number | null;
  comment: string;
}

export interface HostedTable {
  id: string;
  url: string;
  edition: string;
  title: string;
  status: "waiting" | "playing" | "over";
  turn: number;
  to_move: number | null;
  your_turn: boolean;
  claimed: boolean;
  outcome: Outcome | null;
  updated: number;
  seats: SeatSummary[];
  created: number;
  changes: Record<string, Value>;
  stood_in: number[];
  resigned: number[];
  feedback: HostedFeedback[];
}

export interface Overview {
  totals: Totals;
  pages: number;
  tables: HostedTable[];
}
