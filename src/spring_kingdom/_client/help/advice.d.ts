// Written by tools/page_types.py from the Python types of the same names. Do not edit.

import type { Piece } from "../play/scene.js";

export interface Mark {
  kind: string;
  spaces: string[];
  placed: Piece[];
  cells: [number, number][];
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
