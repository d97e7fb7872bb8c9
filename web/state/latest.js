import { request } from "./request.js";

/** @import { Reply } from "../engine/protocol.js" */

/**
 * A line for questions of which only the newest matters, such as what lies under the mouse.
 * One is out at a time, so that they never pile up in front of an action.
 * @param {string} op
 */
export function latestOnly(op) {
  /** @type {{args: Record<string, unknown>, use: (reply: Reply) => void} | null} */
  let wanted = null;
  let busy = false;

  async function send() {
    busy = true;
    while (wanted) {
      const asked = wanted;
      const reply = await request(op, asked.args, { quiet: true });
      if (wanted !== asked) continue;
      wanted = null;
      asked.use(reply);
    }
    busy = false;
  }

  return {
    /** @type {(args: Record<string, unknown>, use: (reply: Reply) => void) => void} */
    ask(args, use) {
      wanted = { args, use };
      if (!busy) send();
    },
    drop() {
      wanted = null;
    },
  };
}
