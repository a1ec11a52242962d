// A decision turns the server's legal moves into things to press. It never judges a move itself.

import type { Layout } from "../../board/layout.js";
import type { Look } from "../../board/marks.js";
import type { Child } from "../../ui/dom.js";
import type { LegalMove, Player, Suit, XY } from "../scene.js";
import type { State } from "../state.js";

/** What the player has chosen so far, on the way to a move. A new position clears it. */
export interface Draft {
  card?: number;
  drawn?: Suit[];
  /** The kind of move that a button has begun, in place of a deploy. */
  begun?: "release" | "retreat";
  castle?: string;
  tile?: string;
}

export interface Context {
  state: State;
  layout: Layout;
  me: Player;
  draft: Draft;
  /** The legal moves of one kind. Each has the fields of its kind, and only those. */
  moves(kind: string): Required<LegalMove>[];
  redraft(changes: Draft): void;
  play(move: string): void;
}

/** What pressing a space does: play a move, or change the draft. */
export interface Offer {
  look: Look;
  verb: string;
  move?: string;
  pick?: () => void;
  /** It gives up units of your own, so even a mouse has to confirm it. */
  confirm?: boolean;
}

export interface Decision {
  /** Replaces the server's prompt while the draft calls for another. */
  ask?: string;
  controls: Child[];
  offers?: Map<string, Offer>;
  /** Spaces that would be hard to find on a crowded board. */
  spotlight?: string[];
  /** The move that pressing a space not on offer would mean, so that the server can say why not. */
  attempt?: (space: string) => string;
  tile?: {
    cells: XY[];
    room: XY[];
    /** Snap the tile to a point of the board; false if it is there already. */
    snap(point: XY): boolean;
    turn(): void;
    flip?: () => void;
    lay(): void;
  };
}

export type Decide = (context: Context) => Decision;
