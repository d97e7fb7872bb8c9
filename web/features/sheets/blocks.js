/**
 * A sheet is an extra page of a rule set: a list of blocks, which `play.sheet` gives.
 * Only types. All of their words come from Python.
 */

/** @import { Offer, Tone } from "../../engine/protocol.js" */

/**
 * @typedef {{type: "heading" | "text", text: string}
 *   | {type: "figures", figures: {label: string, value: string}[]}
 *   | PagesBlock | TableBlock | TrackBlock | OfferBlock | DownloadBlock} Block
 */

/**
 * A choice among sheets that stand in for each other.
 * @typedef {object} PagesBlock
 * @property {"pages"} type
 * @property {string} label
 * @property {string} current
 * @property {{id: string, title: string}[]} pages
 */

/**
 * @typedef {object} TableBlock
 * @property {"table"} type
 * @property {string} title
 * @property {string[]} columns
 * @property {(string | number)[][]} rows
 */

/**
 * Two markers on a line: one at its start, and one `value` along it.
 * @typedef {object} TrackBlock
 * @property {"track"} type
 * @property {Marker} behind
 * @property {Marker} ahead
 * @property {number} value
 * @property {number | null} goal Where the line ends, unless that is a secret.
 * @property {string} caption
 * @property {string} status
 * @property {Tone} tone
 */

/** @typedef {{name: string, side: string, shape: string, note: string}} Marker */

/**
 * @typedef {object} OfferBlock
 * @property {"offer"} type
 * @property {boolean} folded Folded ones that follow each other share a grid of buttons.
 * @property {Offer} offer
 */

/**
 * @typedef {object} DownloadBlock
 * @property {"download"} type
 * @property {string} label
 * @property {string} name
 * @property {string} mime
 * @property {string} text
 */

export {};
