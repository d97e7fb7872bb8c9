import { signal } from "@preact/signals";

/** @import { Chart, Field, Odds } from "../../engine/protocol.js" */

/**
 * @typedef {object} Setup What `fair_fight.prepare` gives.
 * @property {object} position
 * @property {{fights: number, rounds: number, seed: number}} terms
 * @property {Field[]} fields
 */

/**
 * `example` is the number of the first fight that ended so. A draw has no side.
 * @typedef {Odds & {side: string | null, count: number, interval: [number, number],
 *   example: number | null}} Outcome
 */

/**
 * @typedef {object} Figures What `fair_fight.play` gives.
 * @property {number} fights
 * @property {Outcome[]} outcomes
 * @property {Chart} rounds
 * @property {(Odds & {side: string, causes: Odds[]})[]} losses
 */

/**
 * @typedef {object} Run
 * @property {Setup} setup
 * @property {Figures | null} figures
 * @property {boolean} running
 * @property {string} [failure]
 */

export const run = signal(/** @type {Run | null} */ (null));

/** Whether the dialog was closed on a run whose end has not been seen. */
export const unseen = signal(false);

/** The controls of the replay on the board, once there is one. */
export const replayBar = signal(/** @type {import("preact").ComponentType | null} */ (null));

export const loadDialog = () => import("./FairFightDialog.jsx");
