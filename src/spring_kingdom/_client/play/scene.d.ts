// Written by tools/page_types.py from the Python types of the same names. Do not edit.

export interface Prompt {
  ask: string;
  wait: string;
  decline: string;
  retreat_button: boolean;
}

export type Suit = "sword" | "shield" | "bow";

export interface LegalMove {
  text: string;
  kind: string;
  suit?: Suit;
  space?: string;
  to?: string;
  suits?: Suit[];
  cells?: [number, number][];
  owners?: number[];
  pile?: string;
}

export interface Group {
  seat: number;
  suit: Suit;
  spaces: string[];
  defence: number;
  threats: number[];
}

export interface Area {
  seat: number;
  spaces: string[];
  castles: string[];
}

export type Cards = [number, number, number];

export interface Player {
  seat: number;
  out: boolean;
  joined: number;
  hand: Cards | null;
  hand_size: number;
  deck: Cards | null;
  deck_size: number;
  discard: Cards;
  starting: Cards;
  prisoners: [number, Cards][] | null;
  income: number | null;
}

export interface Result {
  winner: number | null;
  by_bot: boolean;
  title: string;
  text: string;
  spaces: string[];
}

export interface TileKind {
  left: number | null;
  faces: [number, number][][][];
}

export type XY = [number, number];

export interface Layer {
  attributes: Record<string, string | number>;
  drop: number;
}

export interface Island {
  spaces: Record<string, XY>;
  row: XY;
  corners: XY[];
  layers: Layer[];
  ornaments: [string, number, number][];
}

export interface Defence {
  added: number;
  text: string;
}

export interface Change {
  label: string;
  value: string;
  help: string;
  house: boolean;
}

export interface Guide {
  title: string;
  goal: string;
  combat: string;
  defence: Defence | null;
  changes: Change[];
}

export interface Piece {
  space: string;
  seat: number;
  suit: Suit;
}

export interface Entry {
  index: number;
  turn: number;
  player: number;
  kind: string;
  text: string;
  spaces: string[];
  placed?: Piece[];
  removed?: Piece[];
}

export interface Log {
  start: number;
  entries: Entry[];
}

export interface Scene {
  step: string;
  turn: number;
  prompt: Prompt | null;
  moves: LegalMove[];
  focus: string | null;
  taken: Suit | null;
  castles: string[];
  reserve: number;
  groups: Group[];
  areas: Area[];
  players: Player[];
  warning: string | null;
  result: Result | null;
  box?: TileKind[];
  island?: Island;
  guide?: Guide;
  log: Log;
}

export interface Note {
  tone: "plain" | "good" | "bad";
  text: string;
}

export interface Preview {
  legal: boolean;
  text: string;
  notes: Note[];
  placed: Piece[];
  removed: string[];
  castle: string | null;
  gains: string[];
  risks: string[];
}
