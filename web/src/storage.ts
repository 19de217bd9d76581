// What outlasts a visit: unsaved edits with their times, and the lessons that have been finished.

import type { Page } from "../dist/module/mazescope.js";
import { store, stored } from "./browser";

// The beginnings of the keys in storage. The rest of a key is a name.
const EDITS = "edits/";
const EDITED_AT = "edited-at/";
const FINISHED = "finished/";

/** Stores a recovery file, and says whether it could. */
export function keepEdits(name: string, json: string): boolean {
  if (stored(EDITS).get(name) === json) return true;
  return store(EDITS + name, json) && store(EDITED_AT + name, String(Date.now()));
}

export function forgetEdits(name: string): void {
  store(EDITS + name, null);
  store(EDITED_AT + name, null);
}

export function offerEdits(page: Page): void {
  const times = stored(EDITED_AT);
  for (const [name, json] of stored(EDITS)) {
    const time = Number(times.get(name));
    page.add_recovery_file(name, json, time ? Math.max(0, Date.now() - time) : undefined);
  }
  page.offer_recovery();
}

const finished = new Set(stored(FINISHED).keys());

export function finishedLessons(): string[] {
  return [...finished];
}

export function keepFinishedLessons(page: Page): void {
  for (const name of page.finished_lessons()) {
    if (!finished.has(name)) store(FINISHED + name, "yes");
    finished.add(name);
  }
}
