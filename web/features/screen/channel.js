/**
 * What the GM's tab and the players' window say to each other.
 *
 * The window has no Python and reads no storage. All that it knows came over this channel, and
 * was filtered for the players before it left the GM's worker.
 *
 * @typedef {{type: "call"}} Call The GM's tab asks whether any window is watching.
 * @typedef {{type: "watch", sender?: string}} Watch A window wants a whole view.
 * @typedef {{type: "left"}} Left Either end has closed.
 * @typedef {object} Shown
 * @property {"view"} type
 * @property {string} sender A duplicated tab has the same channel as the first.
 * @property {import("../../engine/protocol.js").ViewPatch} patch
 * @property {Record<string, unknown>} [attachments]
 * @typedef {Call | Watch | Left | Shown} Message
 */

/** @param {string} name @param {(message: Message) => void} hear */
export function joinChannel(name, hear) {
  const channel = new BroadcastChannel(`hard-turn:screen:${name}`);
  channel.onmessage = ({ data }) => hear(data);
  /** @param {Message} message */
  const say = (message) => channel.postMessage(message);
  addEventListener("pagehide", () => say({ type: "left" }));
  return say;
}
