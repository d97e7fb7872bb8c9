/** Files, to and from the user. */

import { showError, toast } from "../state/notices.js";
import { request } from "../state/request.js";
import { dataUrl } from "./blobs.js";
import { news } from "./news.js";
import { current } from "./saving.js";

/** @import { Draft } from "./draft.js" */

/** As in `pyrules/formats/limits.py`. A larger file is refused here, before it is read. */
export const MOST_FILE_BYTES = 50_000_000;
/** The seconds that Python may take over a whole history. */
export const LONG_WORK = { patience: 300 };

/** A file's bytes, as a request can carry them. @param {File} file @returns {Promise<string>} */
export async function fileAsBase64(file) {
  if (file.size > MOST_FILE_BYTES) {
    throw new Error(`It is larger than ${MOST_FILE_BYTES / 1e6} MB, the most for a file.`);
  }
  return (await dataUrl(file)).split("base64,")[1] ?? "";
}

/** @param {string} name @param {string} extension @param {Blob} blob */
export function download(name, extension, blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = `${name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, " ").trim() || "Encounter"}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} name @param {string[]} parts */
export function downloadJson(name, parts) {
  download(name, "json", new Blob(parts, { type: "application/json" }));
}

/** Save the open fight. @param {"gm" | "players"} audience */
export async function saveFile(audience = "gm") {
  const draft = current.peek();
  if (!draft) return;
  const { attachments } = draft;
  const { result } = await request("sharing.file", { attachments, audience, ...LONG_WORK });
  if (!result) return;
  downloadJson(draft.about.name + (audience === "gm" ? "" : " (players)"), [result.text]);
  toast("File saved");
  reportLeftOut(result.leftOut);
}

/** @param {number} count */
export function reportLeftOut(count) {
  if (!count) return;
  const message = `The history is longer than a file may be, so ${count.toLocaleString("en")} old or undone events were left out. They are still in this browser.`;
  news.value = { message };
}

/**
 * A stored fight's file. One that Python cannot read is put together just as it lies.
 * @param {Draft} draft
 * @returns {Promise<{text: string, leftOut: number, share?: number}>}
 */
export async function fileOf(draft) {
  const { attachments } = draft;
  const stored = await draft.stored({ whole: true });
  const asked = { stored, attachments, ...LONG_WORK };
  const { result } = await request("sharing.stored_file", asked, { quiet: true });
  if (result) return result;
  const [head, pieces, steps] = [parsed(stored.head), stored.pieces, stored.steps];
  const history = { ...head?.history, steps: steps.map(parsed) };
  const fields = typeof head === "object" ? head : { head };
  const text = JSON.stringify({ ...fields, pieces: pieces.map(parsed), history, attachments });
  return { text, leftOut: 0 };
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @param {Draft} draft */
export async function downloadDraft(draft) {
  const file = await fileOf(draft).catch((error) => showError(error.message));
  if (!file) return;
  downloadJson(String(draft.about?.name ?? ""), [file.text]);
  reportLeftOut(file.leftOut);
}
