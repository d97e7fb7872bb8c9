/** Gives Python the likeliest next command to work on while the user is still deciding. */

import { effect } from "@preact/signals";
import { latestOnly } from "../state/latest.js";
import { afterPaint } from "../state/paint.js";
import { scene } from "../state/view.js";
import { command, forecast, plan } from "./aim.js";
import { canAct } from "./offers.js";

const foreseeing = latestOnly("play.foresee");

export function keepAhead() {
  effect(() => {
    if (!canAct.value || !scene.value) return;
    const planned = plan.value?.pinned && forecast.value?.result && command.value;
    let stale = false;
    // Not before the paint, which it would compete with on a device of few cores.
    afterPaint(() => {
      if (!stale) foreseeing.ask({ command: planned || { action: "end_turn" } }, () => {});
    });
    return () => {
      stale = true;
      foreseeing.drop();
    };
  });
}
