import type { Summary } from "../net/protocol.js";

export interface Ratings {
  fun: number | null;
  clarity: number | null;
  length: number | null;
}

export interface Answer extends Ratings {
  seat: number;
  name: string;
  turn: number;
  comment: string;
}

export interface HostedTable extends Summary {
  created: number;
  changes: Record<string, string | number | boolean>;
  stood_in: number[];
  resigned: number[];
  feedback: Answer[];
}

export interface Totals extends Ratings {
  tables: number;
  finished: number;
  rated: number;
  answers: number;
}

export interface Overview {
  totals: Totals;
  pages: number;
  tables: HostedTable[];
}
