/** Telling a player who is looking elsewhere that they are wanted: the tab's title, and a chime. */

import { button, fill } from "../ui/dom.js";
import { recall, remember } from "../ui/memory.js";
import { awaitsMyVote, hasOthers } from "./people.js";

const NOTES_HZ = [659, 880];
const NOTE_GAP_S = 0.13;
const NOTE_LENGTH_S = 0.7;
const LOUDNESS = 0.08;

/** @type {AudioContext | null} */
let audio = null;
let muted = recall("sound") === "off";

/** @param {Connection} connection */
export function callAttention(connection) {
  const title = document.title;
  /** @type {string | null} */
  let before = null;
  // A browser lets a page make sound only from a gesture on, and again after a screen lock.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeAudio);
  connection.on("table", (table) => {
    const now = wanted(table);
    document.title = now ? `${now} · ${title}` : title;
    const isNews = now && before !== null && now !== before;
    // Someone who is watching a bot move needs no telling.
    if (isNews && (hasOthers(table) || document.hidden)) chime();
    before = now;
  });
}

export function soundSwitch() {
  const label = () => (muted ? "Turn the sound on" : "Turn the sound off");
  const toggle = () => {
    muted = !muted;
    remember("sound", muted ? "off" : "on");
    fill(made, label());
    wakeAudio();
    chime();
  };
  const made = button(label(), toggle, "quiet");
  return made;
}

/** @param {TableMessage} table */
function wanted(table) {
  if (table.can.play) return "Your turn";
  if (awaitsMyVote(table)) return "Your vote";
  if (table.claims.some(({ yours }) => !yours)) return "A seat is asked for";
  return table.status === "over" ? "Game over" : "";
}

function wakeAudio() {
  if (muted) return;
  audio ??= new AudioContext();
  audio.resume();
}

function chime() {
  if (muted || !audio) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_GAP_S;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_LENGTH_S);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_LENGTH_S);
  }
}
