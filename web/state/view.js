/** What is on show. Nothing here touches the engine, so a window without one can use it. */

import { batch, computed, signal } from "@preact/signals";

/** @import { LogLine, Panel, Question, Scene, Token, ViewPatch } from "../engine/protocol.js" */

export const scene = signal(/** @type {Scene | null} */ (null));
export const panel = signal(/** @type {Panel | null} */ (null));
export const question = signal(/** @type {Question | null} */ (null));
export const trails = signal(/** @type {ViewPatch["trails"]} */ ([]));

/** By id. A token that has not changed stays the same object, and so is not drawn again. */
export const tokens = signal(/** @type {ReadonlyMap<number, Token>} */ (new Map()));

/** Oldest first. `news` holds the lines that the latest change added at the end. */
export const log = signal({
  lines: /** @type {LogLine[]} */ ([]),
  news: /** @type {LogLine[]} */ ([]),
  more: false,
});

/** False until Python has an encounter open. The board may be on show before that. */
export const ready = signal(false);

export const playable = computed(() => ready.value && scene.value?.audience === "gm");

/** @param {ViewPatch} patch */
export function showView(patch) {
  batch(() => {
    scene.value = patch.scene;
    panel.value = patch.panel;
    question.value = patch.question;
    patchTokens(patch);
    patchLog(patch);
    trails.value = patch.trails;
  });
}

/** @param {ViewPatch} patch */
function patchTokens({ fresh, tokens: changed, gone }) {
  if (!fresh && changed.length === 0 && gone.length === 0) return;
  const next = new Map(fresh ? [] : tokens.peek());
  for (const id of gone) next.delete(id);
  for (const token of changed) next.set(token.id, token);
  tokens.value = next;
}

/** @param {ViewPatch} patch */
function patchLog({ fresh, log: { keys, lines: added, more } }) {
  const before = fresh ? [] : log.peek().lines;
  if (!fresh && added.length === 0 && keys.length === before.length) return;
  const known = new Map([...before, ...added].map((line) => [line.key, line]));
  const lines = keys.flatMap((key) => known.get(key) ?? []);
  const old = new Set(before);
  const news = fresh ? [] : lines.slice(lines.findLastIndex((line) => old.has(line)) + 1);
  log.value = { lines, news, more };
}
