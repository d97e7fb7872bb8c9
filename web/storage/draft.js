/** A fight on its way to the database. It holds all that the database does not have yet. */

import { signal } from "@preact/signals";
import { afterPaint } from "../state/paint.js";
import { explain, randomKey, storageFault } from "./database.js";
import { readRecord, readSteps, writeRecord } from "./records.js";

/** @import { About, Write } from "./records.js" */

const LONGEST_WAIT_FOR_PAINT_MS = 50;

/**
 * What Python sends to be stored: see `pyrules/page/saver.py`.
 * @typedef {object} Save
 * @property {{key: string | null, attachments: Record<string, unknown>} | null} opening
 *   Set when another fight has been opened, with the key of its record if it has one.
 * @property {boolean} keep False while there is nothing new to store.
 * @property {About} about
 * @property {string} head
 * @property {[number, string][]} pieces New and changed ones, by id.
 * @property {number[]} gone
 * @property {[number, string][]} steps New ones, by number.
 */

const STEPS_BEHIND = 100;
const STEPS_AHEAD = 30;

/** Drafts with changes that are not on disk. */
export const unsaved = signal(/** @type {Draft[]} */ ([]));

export class Draft {
  writer = randomKey();
  /** Why the last write failed. */
  fault = signal("");
  /** @type {Promise<"saved" | "forked" | "vanished" | "failed">} */
  writing = Promise.resolve("saved");
  #changes = 0;
  #written = 0;
  #attachmentsChangedAt = 0;

  /** @param {Partial<Write>} [record] */
  constructor(record = {}) {
    this.key = record.key ?? randomKey();
    this.revision = record.revision ?? null;
    this.about = /** @type {About} */ (record.about);
    this.savedAt = record.savedAt ?? 0;
    this.deleted = record.deleted ?? false;
    this.head = record.head ?? "";
    this.pieces = new Map(Array.isArray(record.pieces) ? record.pieces.filter(Array.isArray) : []);
    this.steps = record.steps ?? [];
    this.attachments = record.attachments ?? {};
    this.view = record.view;
  }

  /** @param {string} key */
  static async read(key) {
    const held = unsaved.peek().find((draft) => draft.key === key);
    if (held) return held;
    const record = await readRecord(key);
    return record ? new Draft(record) : null;
  }

  get isSaved() {
    return this.#written === this.#changes;
  }

  /** @param {Save} save */
  take({ opening, about, head, pieces, gone, steps }) {
    if (opening) this.pieces.clear();
    for (const id of gone) this.pieces.delete(id);
    for (const [id, text] of pieces) this.pieces.set(id, text);
    this.steps = this.steps.concat(steps);
    this.about = about;
    this.head = head;
    const added = Object.keys(opening?.attachments ?? {}).some((name) => !this.attachments[name]);
    if (added) this.attach({ ...opening?.attachments, ...this.attachments });
  }

  /** @param {Record<string, unknown>} attachments */
  attach(attachments) {
    this.attachments = attachments;
    this.#attachmentsChangedAt = this.#changes + 1;
  }

  /**
   * Write it, after any write that is under way. Changes that come meanwhile go together.
   * @param {() => unknown} [view] Asked when the write begins.
   */
  save(view) {
    this.#changes += 1;
    this.savedAt = Date.now();
    if (!unsaved.peek().includes(this)) unsaved.value = [...unsaved.peek(), this];
    this.writing = this.writing.then(() => (this.isSaved ? "saved" : this.#write(view)));
    return this.writing;
  }

  /** @param {() => unknown} [view] */
  async #write(view) {
    // The action is painted first, but a tab that is out of sight paints nothing.
    await new Promise((resolve) => {
      afterPaint(() => resolve(null));
      setTimeout(resolve, LONGEST_WAIT_FOR_PAINT_MS);
    });
    this.view = view?.();
    const [changes, write] = [this.#changes, this.toWrite()];
    try {
      const stored = await writeRecord(write);
      if (!stored) {
        this.fault.value = "This encounter has been erased from the browser's storage.";
        return "vanished";
      }
      Object.assign(this, stored);
      this.steps = this.steps.slice(write.steps.length);
      this.#written = changes;
      this.fault.value = "";
      if (this.isSaved) this.release();
      return stored.key === write.key ? "saved" : "forked";
    } catch (error) {
      this.fault.value = storageFault(error);
      return "failed";
    }
  }

  release() {
    unsaved.value = unsaved.peek().filter((draft) => draft !== this);
  }

  /** @returns {Write} */
  toWrite() {
    const { key, about, revision, writer, savedAt, deleted, head, steps, view } = this;
    const attachments = this.#attachmentsChangedAt > this.#written ? this.attachments : undefined;
    const pieces = [...this.pieces];
    return {
      key,
      about,
      revision,
      writer,
      savedAt,
      deleted,
      head,
      pieces,
      steps,
      attachments,
      view,
    };
  }

  /** The texts of the steps from `first` to `last`. @param {number} first @param {number} last */
  async stepTexts(first, last) {
    const held = this.steps;
    const end = Math.min(last, (held[0]?.[0] ?? this.about?.length ?? Infinity) - 1);
    const stored = this.revision ? await readSteps(this.key, first, end).catch(explain) : [];
    return [...stored, ...held.filter(([n]) => first <= n && n <= last)].map((step) => step?.[1]);
  }

  /** What Python opens it from: with the steps near the present, or with all. */
  async stored({ whole = false } = {}) {
    const { head } = this;
    const pieces = [...this.pieces.values()];
    const cursor = Number(this.about?.cursor) || 0;
    const [first, last] = whole ? [0, Infinity] : [cursor - STEPS_BEHIND, cursor + STEPS_AHEAD];
    return { head, pieces, steps: await this.stepTexts(first, last) };
  }
}
