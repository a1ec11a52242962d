// What the server's `coach` package sends. Sentences name seats as the scene's do.

import type { Piece, XY } from "../play/scene.js";

export interface Mark {
  kind: string;
  spaces: string[];
  placed: Piece[];
  cells: XY[];
}

export interface Advice {
  moves: string[];
  text: string;
  reason: string;
  spaces: string[];
  marks: Mark[];
}

export interface Danger {
  seat: number;
  text: string;
  spaces: string[];
}

export interface Warnings {
  warnings: Danger[];
}
