/**
 * How a feature joins the page without a change to any other file.
 *
 * Each `web/features/NAME/feature.js` or `.jsx` has a Feature as its default export. That file is
 * on the start-up path, so it stays small and imports its dialogs lazily:
 *
 *     export default {
 *       entries: () => [
 *         { label: "Share", icon: "share", place: "toolbar", order: 60,
 *           dialog: () => import("./ShareDialog.jsx") },
 *       ],
 *       slots: { status: SavedLight },
 *     };
 *
 * What a feature builds on:
 * - `state/view.js`: the signals `scene`, `tokens`, `log`, `panel`, `question`, `ready` and
 *   `playable`, and `showView`.
 * - `state/request.js`: `request`, `act` and `addReplyHook`.
 * - `state/notices.js`, `state/dialogs.js`, `state/preferences.js`.
 * - `kit/`: Dialog, Button, Icon, FieldInput, Fields, Chart, Dice, Emblem, Silhouette; and the
 *   colours, type scale and layout classes in `styles/`.
 * - `board/Board.jsx` and `panels/Log.jsx`, which without props only draw, and need no engine.
 */

/** @import { ComponentType } from "preact" */
/** @import { Form, Offer, Panel } from "../engine/protocol.js" */

/**
 * A button in the top bar or a line in its menu. On a phone the top bar shows icons only.
 * @typedef {object} Entry
 * @property {string} label
 * @property {string} icon See `kit/Icon.jsx`.
 * @property {"toolbar" | "menu"} place
 * @property {number} order Low comes first. In the menu, each hundred is a group: 0 for
 *   encounters and files, 100 for this fight, 200 for help, 300 for this device.
 * @property {import("../state/dialogs.js").DialogLoader} [dialog]
 * @property {Record<string, unknown>} [props] For the dialog.
 * @property {() => unknown} [run] Instead of a dialog.
 * @property {boolean} [disabled]
 * @property {boolean} [checked] Makes it a switch.
 */

/**
 * The places where a feature can draw, and the props that it gets in each.
 * @typedef {object} SlotProps
 * @property {object} page Always in the document, for file inputs and listeners.
 * @property {object} banner Across the top of the page; use the class `banner`.
 * @property {object} status In the top bar, after the encounter's name.
 * @property {{panel: Panel}} unitPanel Under the selected piece's figures.
 * @property {{offer: Offer, brief?: boolean}} offerHelp At the foot of an opened action or, with
 *   `brief`, beside a refused one.
 * @property {object} turn Beside End turn.
 * @property {object} boardUnderlay SVG, in squares, between the backdrop and the grid.
 * @property {object} boardOverlay SVG, in squares, over the tokens; see `board/Marks.jsx`.
 * @property {object} boardCard HTML that floats at the foot of the board; use the class `card`.
 * @property {object} outcome In the winner's banner.
 * @property {{at: {x: number, y: number}, close: () => void}} addDialog At the top of the Add
 *   dialog. `at` is the square in the middle of the screen.
 * @property {{form: Form, values: Record<string, unknown>}} form At the foot of a piece's editor.
 */

/**
 * @typedef {object} Feature
 * @property {() => Entry[]} [entries] Called again whenever a signal that it reads changes.
 * @property {{[Name in keyof SlotProps]?: ComponentType<SlotProps[Name]>}} [slots]
 */

/** @type {Record<string, Feature>} */
const found = import.meta.glob("./*/feature.{js,jsx}", { eager: true, import: "default" });

export const features = Object.values(found);
