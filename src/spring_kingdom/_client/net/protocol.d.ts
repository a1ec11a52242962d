/** What the server sends, as docs/protocol.md describes it. */

export type Value = number | boolean | string;
export type Rules = { edition: string; [option: string]: Value };
export type Outcome = { winner: number | null; reason: string; by_bot?: boolean };
export type Phase = "waiting" | "playing" | "over";

export interface Status {
  stage: string | null;
  label: string;
  progress: number;
  compiling: boolean;
  games_ready: boolean;
  bots_ready: boolean;
  error: string | null;
}

export interface Option {
  name: string;
  label: string;
  help: string;
  defaults: Record<string, Value>;
  allowed: Value[];
}

export interface Level {
  name: string;
  description: string;
}

export interface Preset {
  name: string;
  edition: string;
  players: number;
  options: Record<string, Value>;
  median_turns: number | null;
  minutes: number | null;
}

export interface Options {
  editions: string[];
  options: Option[];
  components: Option[];
  shapes: Record<string, { grid: string; cells: [q: number, r: number][] }>;
  presets: Preset[];
  levels: Level[];
}

export interface SeatRequest {
  kind: "me" | "bot" | "open";
  name?: string;
  level?: string;
}

export interface NewTable {
  rules?: Rules;
  seats?: SeatRequest[];
  quick_setup?: boolean;
  turn_seconds?: number | null;
  help?: boolean | null;
}

export interface SeatSummary {
  seat: number;
  name: string;
  kind: "person" | "bot" | "open";
  level: string | null;
  yours: boolean;
}

export interface Seat extends SeatSummary {
  connected: boolean;
  away: boolean;
  awaited: boolean;
  resigned: boolean;
  replaceable: boolean;
}

export interface Claim {
  seat: number;
  code: string;
  yours: boolean;
}

export interface Answer {
  fun: number | null;
  clarity: number | null;
  length: number | null;
  comment: string;
}

export interface Invitation {
  url: string;
  reach: string;
  label: string;
  qr: string;
}

export interface Reaches {
  reach: string;
  choices: { reach: string; label: string; available: boolean; help: string }[];
}

export interface Summary {
  id: string;
  url: string;
  edition: string;
  status: Phase;
  turn: number;
  to_move: number | null;
  your_turn: boolean;
  outcome: Outcome | null;
  updated: number;
  seats: SeatSummary[];
}

export interface Proposal {
  number: number;
  kind: "take_back" | "draw";
  by: number;
  waiting_for: number[];
  undoes: number;
  reveals: boolean;
}

export type Ability =
  | "play"
  | "take_back"
  | "draw"
  | "resign"
  | "download"
  | "rematch"
  | "sit"
  | "arrange"
  | "fill"
  | "claim"
  | "manage"
  | "set_help"
  | "transfer"
  | "feedback";

/** What the game screen shows: the part of a table that is about the game. */
export interface Sight {
  position: number;
  status: Phase;
  rules: Rules;
  seats: (SeatSummary & { resigned: boolean })[];
  viewpoint: number | null;
  to_move: number | null;
  outcome: Outcome | null;
  legal_moves: string[];
  can: { play: boolean };
  /** Its shape is the game screen's own business. */
  scene: unknown;
}

export interface Table extends Sight {
  id: string;
  seats: Seat[];
  spectators: number;
  history: { start: number; moves: string[] };
  timer: { seconds: number; left: number | null; paused: boolean } | null;
  proposal: Proposal | null;
  claims: Claim[];
  rematch: string | null;
  help: boolean;
  can: Record<Ability, boolean>;
}

export interface ChatLine {
  number: number;
  seat: number | null;
  name: string;
  text: string;
  time: number;
}
