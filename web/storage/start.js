import firstViews from "virtual:first-views";
import { request } from "../state/request.js";
import { ready, showView } from "../state/view.js";

/** Open the sample that the address names, and paint it while Python starts. */
export async function start() {
  const ruleset = new URLSearchParams(location.hash.slice(1)).get("example") ?? "stunts";
  const opening = request("fights.example", { ruleset });
  const first = await firstViews[ruleset]?.();
  if (first?.view && !ready.value) showView(first.view);
  await opening;
}
