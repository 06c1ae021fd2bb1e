// What is being typed, by name. It outlasts its field, a change of language and a reload.

import { recall, remember } from "./settings.js";

const MOST_DRAFTS = 40;

const drafts = () => new Map(recall("drafts"));

export const draftOf = (name) => drafts().get(name) ?? "";

/** An empty text discards the draft. Past the limit, so does age. */
export function keepDraft(name, text) {
  const kept = drafts();
  kept.delete(name);
  if (text) kept.set(name, text);
  remember("drafts", [...kept].slice(-MOST_DRAFTS));
}
