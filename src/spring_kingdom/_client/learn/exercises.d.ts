// Written by tools/page_types.py from the Python types of the same names. Do not edit.

import type { Snapshot } from "../net/protocol.js";

export interface Exercise {
  id: string;
  title: string;
  edition?: string;
}

export interface Chapter {
  title: string;
  edition: string | null;
  exercises: Exercise[];
}

export interface Catalogue {
  lessons: Chapter[];
  puzzles: Chapter[];
}

export interface ExerciseLine {
  id: string;
  moves?: string[];
}

export interface ExerciseStatus {
  sights: Snapshot[];
  verdict: "open" | "solved" | "failed";
  text: string;
  ask: string | null;
  marked: string[];
  keep: number;
}

export interface ExerciseHint {
  move: string | null;
  text: string;
  marked: string[];
}
