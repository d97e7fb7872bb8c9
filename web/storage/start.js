/** Opens the first fight: the one in the address, or else the last one, or else a sample. */

import firstViews from "virtual:first-views";
import { showError } from "../state/notices.js";
import { request } from "../state/request.js";
import { scene, showView } from "../state/view.js";
import { Draft } from "./draft.js";
import { recallLast, rescueWrites } from "./last.js";
import { news } from "./news.js";
import { readListings } from "./records.js";
import { current, keepSaving, openDraft, paintStored } from "./saving.js";

const FIRST_SAMPLE = "stunts";
/** Fragments that belong to other parts of the page. */
const NOT_A_LINK = /^(#rolls|#)?$/;

export async function start() {
  keepSaving();
  const rescued = rescueWrites();
  addEventListener("hashchange", async () => {
    const fault = await openAddress(rescued);
    if (fault) showError(fault);
  });
  const fault = await openAddress(rescued);
  await rescued;
  if (!current.peek()) await resume();
  if (fault) showError(fault);
}

/** @param {Promise<void>} rescued @returns {Promise<string | undefined>} What went wrong. */
async function openAddress(rescued) {
  const fragment = location.hash;
  if (NOT_A_LINK.test(fragment)) return undefined;
  const sample = fragment.match(/^#example=(\w*)/)?.[1];
  const { error } = await (sample === undefined
    ? rescued.then(() => import("./arrivals.js")).then(({ openLink }) => openLink(fragment))
    : openSample(sample));
  // The fight is a local one now, and the address would be stale after one move.
  if (!error && location.hash === fragment) {
    history.replaceState(null, "", location.pathname + location.search);
  }
  return error?.message;
}

/** @param {string} ruleset */
export async function openSample(ruleset = FIRST_SAMPLE) {
  const opening = request("fights.example", { ruleset }, { quiet: true });
  await paintSample(ruleset);
  return opening;
}

/** While Python starts, if nothing else is on show. @param {string} ruleset */
async function paintSample(ruleset) {
  if (scene.peek() || !Object.hasOwn(firstViews, ruleset)) return;
  const first = await firstViews[ruleset]().catch(() => null);
  if (first?.view && !scene.peek()) showView(first.view);
}

async function resume() {
  const { key, example } = recallLast();
  if (example && !(await openSample(example)).error) return;
  // Most likely a first visit, whose board need not wait for the database to be made.
  if (!key) paintSample(FIRST_SAMPLE);
  const draft = await lastDraft(key).catch(() => null);
  if (draft) paintStored(draft);
  const { error } = draft ? await openDraft(draft) : {};
  if (!current.peek()) await openSample();
  if (draft && error) reportUnreadable(draft, error.message);
}

/** @param {string} [key] */
async function lastDraft(key) {
  const draft = key ? await Draft.read(key) : null;
  if (draft && !draft.deleted) return draft;
  const latest = (await readListings()).find((listing) => !listing.deleted);
  return latest ? Draft.read(latest.key) : null;
}

/** @param {Draft} draft @param {string} cause */
export function reportUnreadable(draft, cause) {
  const run = async () => (await import("./files.js")).downloadDraft(draft);
  news.value = {
    message: `“${draft.about?.name ?? "An encounter"}” could not be read, and is kept as it is. ${cause}`,
    urgent: true,
    action: { label: "Download it", run },
  };
}
