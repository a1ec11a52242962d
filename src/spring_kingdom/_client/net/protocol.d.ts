// Written by tools/page_types.py from the Python types of the same names. Do not edit.

import type { Scene } from "../play/scene.js";

export interface Status {
  stage: string | null;
  label: string;
  progress: number;
  compiling: boolean;
  games_ready: boolean;
  bots_ready: boolean;
  error: string | null;
}

export type Value = number | boolean | string;

export interface IdleCase {
  when: Record<string, Value[]>;
  why: string;
}

export interface OptionInfo {
  name: string;
  part: string;
  label: string;
  help: string;
  defaults: Record<string, Value>;
  allowed: Value[];
  words: Record<string, string>;
  house: boolean;
  idle: IdleCase[];
}

export interface ShapeInfo {
  grid: string;
  cells: [number, number][];
}

export interface PresetInfo {
  name: string;
  edition: string;
  players: number;
  options: Record<string, Value>;
  median_turns: number | null;
  minutes: number | null;
}

export interface LevelInfo {
  name: string;
  number: number | null;
  description: string;
  is_own: boolean;
}

export interface Options {
  editions: string[];
  parts: string[];
  options: OptionInfo[];
  components: OptionInfo[];
  shapes: Record<string, ShapeInfo>;
  presets: PresetInfo[];
  levels: LevelInfo[];
}

export interface WithEdition {
  edition: string;
}

export type Rules = Record<string, Value> & WithEdition;

export interface RuleSet {
  rules: Rules;
  link: string;
}

export interface Invitation {
  url: string;
  reach: "computer" | "network" | "anywhere";
  label: string;
  qr: string;
}

export interface Choice {
  reach: "computer" | "network" | "anywhere";
  label: string;
  available: boolean;
  help: string;
}

export interface Reaches {
  url: string;
  reach: "computer" | "network" | "anywhere";
  label: string;
  choices: Choice[];
}

export interface Levels {
  levels: string[];
}

export interface TileInfo {
  cells: [number, number][];
  count: number | null;
}

export interface TileSet {
  grid: "hex" | "square";
  tiles: TileInfo[];
}

export interface Fault {
  option: string;
  reason: string;
  tile: number | null;
}

export interface NewSeat {
  kind: "me" | "bot" | "open";
  name?: string;
  level?: string | null;
}

export interface NewTable {
  rules?: Record<string, unknown>;
  seats?: NewSeat[] | null;
  quick_setup?: boolean;
  turn_seconds?: number | null;
  help?: boolean | null;
}

export interface Created {
  id: string;
  url: string;
}

export interface Outcome {
  winner: number | null;
  reason: string;
  by_bot: boolean;
}

export interface SeatSummary {
  seat: number;
  name: string;
  kind: "person" | "bot" | "open";
  level: string | null;
  yours: boolean;
}

export interface Summary {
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
}

export interface Feedback {
  seat?: number | null;
  fun?: number | null;
  clarity?: number | null;
  length?: number | null;
  comment?: string;
}

export interface GameLink {
  path: string;
  made_up_cards: boolean;
  has_answers: boolean;
}

export interface GameOutcome {
  winner: number | null;
  reason: string;
}

export interface TableSeat {
  seat: number;
  name: string;
  kind: "person" | "bot" | "open";
  level: string | null;
  yours: boolean;
  resigned: boolean;
  connected: boolean;
  away: boolean;
  awaited: boolean;
  replaceable: boolean;
}

export interface History {
  start: number;
  moves: string[];
}

export interface Timer {
  seconds: number;
  left: number | null;
  paused: boolean;
}

export interface OpenProposal {
  number: number;
  kind: "take_back" | "draw";
  by: number;
  waiting_for: number[];
  undoes: number;
  reveals: boolean;
}

export interface OpenClaim {
  seat: number;
  code: string;
  yours: boolean;
}

export interface Abilities {
  play: boolean;
  take_back: boolean;
  draw: boolean;
  resign: boolean;
  download: boolean;
  rematch: boolean;
  sit: boolean;
  arrange: boolean;
  fill: boolean;
  claim: boolean;
  manage: boolean;
  set_help: boolean;
  transfer: boolean;
  feedback: boolean;
}

export interface TableMessage {
  status: "waiting" | "playing" | "over";
  rules: Rules;
  viewpoint: number | null;
  to_move: number | null;
  outcome: GameOutcome | null;
  legal_moves: string[];
  scene: Scene;
  type: "table";
  id: string;
  position: number;
  seats: TableSeat[];
  spectators: number;
  history: History;
  timer: Timer | null;
  proposal: OpenProposal | null;
  claims: OpenClaim[];
  rematch: string | null;
  help: boolean;
  can: Abilities;
}

export interface ChatLine {
  number: number;
  seat: number | null;
  name: string;
  text: string;
  time: number;
}

export interface Line {
  start: string;
  upto?: number | null;
  moves?: string[];
  seed?: number;
  viewpoint?: number | "mover" | null;
  playable?: boolean;
}

export interface SeatInfo {
  seat: number;
  name: string;
  kind: "person" | "bot" | "open";
  level: string | null;
  yours: boolean;
  resigned: boolean;
}

export interface Playable {
  play: boolean;
}

export interface Snapshot {
  status: "waiting" | "playing" | "over";
  rules: Rules;
  viewpoint: number | null;
  to_move: number | null;
  outcome: GameOutcome | null;
  legal_moves: string[];
  scene: Scene;
  seats: SeatInfo[];
  can: Playable;
}

export interface LineSnapshot {
  status: "waiting" | "playing" | "over";
  rules: Rules;
  viewpoint: number | null;
  to_move: number | null;
  outcome: GameOutcome | null;
  legal_moves: string[];
  scene: Scene;
  seats: SeatInfo[];
  can: Playable;
  played: number;
  record: string;
}
