// What the server's `scene` package sends. Sentences name seats as `{2}` or `{2's}`.

export type Suit = "sword" | "shield" | "bow";
export type Cards = [swords: number, shields: number, bows: number];
export type XY = [x: number, y: number];

export interface Island {
  spaces: Record<string, XY>;
  row: XY;
  corners: XY[];
  layers: { attributes: Record<string, string | number>; drop: number }[];
  ornaments: [picture: string, x: number, y: number][];
}

export interface Group {
  seat: number;
  suit: Suit;
  spaces: string[];
  threats: number[];
}

export interface Area {
  seat: number;
  spaces: string[];
  castles: string[];
}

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
  prisoners: [owner: number, cards: Cards][];
  income: number | null;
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

export interface Result {
  winner: number | null;
  by_bot: boolean;
  title: string;
  text: string;
  spaces: string[];
}

export interface LegalMove {
  text: string;
  kind: string;
  suit?: Suit;
  space?: string;
  to?: string;
  suits?: Suit[];
  cells?: XY[];
  owners?: number[];
  pile?: string;
}

export interface Scene {
  step: string;
  turn: number;
  prompt: { ask: string; wait: string; decline: string } | null;
  moves: LegalMove[];
  focus: string | null;
  taken: Suit | null;
  castles: string[];
  reserve: number;
  groups: Group[];
  areas: Area[];
  players: Player[];
  goal: string;
  combat: string;
  warning: string | null;
  result: Result | null;
  /** While a tile of the rules' own set is to be laid: each kind, and each face's rotations. */
  box?: { left: number | null; faces: XY[][][] }[];
  island?: Island;
  log: { start: number; entries: Entry[] };
}

export interface Preview {
  legal: boolean;
  text: string;
  notes: { tone: "plain" | "good" | "bad"; text: string }[];
  placed: Piece[];
  removed: string[];
  castle: string | null;
  gains: string[];
  risks: string[];
}
