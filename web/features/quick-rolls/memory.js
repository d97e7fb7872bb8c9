/** What the sheet remembers on this device. */

import { preference } from "../../state/preferences.js";

/** @import { Field, LogLine, Tone } from "../../engine/protocol.js" */

/** @typedef {{name: string, title: string, fields: Field[]}} Rule */
/** @typedef {{id: string, title: string, rules: Rule[]}} Family */
/**
 * @typedef {object} Result
 * @property {string} title
 * @property {string} verdict
 * @property {string[]} details
 * @property {Tone} tone
 * @property {string} sum
 * @property {LogLine["dice"]} dice
 */

export const lastFamily = preference("rolls-family", "");
export const lastRules = preference("rolls-rules", /** @type {Record<string, string>} */ ({}));
const lastValues = preference("rolls-values", /** @type {Record<string, unknown>} */ ({}));

/**
 * A number that a rule has never been given starts as it was last typed elsewhere in its game, so
 * that the pilot's bonus is typed once.
 * @param {Family} family
 * @param {Rule} rule
 * @returns {Record<string, unknown>}
 */
export function valuesOf(family, rule) {
  const known = lastValues.value;
  return Object.fromEntries(
    rule.fields.map((field) => {
      const elsewhere =
        field.value === null && !field.optional ? `${family.id} ${field.label}` : "";
      return [field.name, known[`${rule.name} ${field.name}`] ?? known[elsewhere] ?? field.value];
    }),
  );
}

/** @param {Family} family @param {Rule} rule @param {string} name @param {unknown} value */
export function remember(family, rule, name, value) {
  const label = rule.fields.find((field) => field.name === name)?.label;
  const keys = { [`${rule.name} ${name}`]: value, [`${family.id} ${label}`]: value };
  lastValues.value = { ...lastValues.value, ...keys };
}
