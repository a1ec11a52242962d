// What the routes under /api/exercises send. An exercise is a lesson or a puzzle.

import type { Sight } from "../net/protocol.js";

export interface Exercise {
  id: string;
  title: string;
  edition?: string;
}

/** Lessons on one subject, or puzzles of one grade. */
export interface Chapter {
  title: string;
  edition: string | null;
  exercises: Exercise[];
}

export interface Catalogue {
  lessons: Chapter[];
  puzzles: Chapter[];
}

export interface Standing {
  /** After your latest move, and after each reply to it. */
  sights: Omit<Sight, "position">[];
  verdict: "open" | "solved" | "failed";
  /** Lines in which `*stars*` stress a phrase. */
  text: string;
  ask: string | null;
  marked: string[];
  /** How many of your moves stand, for another try. */
  keep: number;
}

export interface Hint {
  move: string | null;
  text: string;
  marked: string[];
}
