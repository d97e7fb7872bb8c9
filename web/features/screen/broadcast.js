/** The GM's end of the players' screen. It costs nothing until a window is watching. */

import { effect } from "@preact/signals";
import { addReplyHook, request } from "../../state/request.js";
import { ready } from "../../state/view.js";
import { attachments } from "../../storage/attachments.js";
import { randomKey } from "../../storage/database.js";
import { joinChannel } from "./channel.js";

const sender = randomKey();
const name = nameOfThisTab();
let watched = false;
/** @type {unknown} */
let sentAttachments;

const say = joinChannel(name, (message) => {
  if (message.type === "left") {
    watched = false;
    say({ type: "call" });
  }
  if (message.type === "watch" && (message.sender ?? sender) === sender) {
    watched = true;
    show({ fresh: true });
  }
});

/** It outlasts a reload. Another tab, where the next fight may be in the making, has its own. */
function nameOfThisTab() {
  try {
    sessionStorage["hard-turn:screen"] ??= sender;
    return String(sessionStorage["hard-turn:screen"]);
  } catch {
    return sender;
  }
}

/** @param {{fresh?: boolean, trails?: unknown}} what */
async function show(what) {
  if (!watched || !ready.peek()) return;
  const { result: patch } = await request("sharing.screen", what, { quiet: true });
  if (!patch) return;
  const attached = attachments.peek();
  const isNew = patch.fresh || attached !== sentAttachments;
  sentAttachments = attached;
  say({ type: "view", sender, patch, attachments: isNew ? attached : undefined });
}

export function keepBroadcasting() {
  addReplyHook(({ save, view }) => {
    // Only what is saved has really happened. The GM's own board is painted first.
    if (save && watched) setTimeout(() => show({ trails: view?.trails }));
    return undefined;
  });
  effect(() => {
    if (ready.value) say({ type: "call" });
  });
  attachments.subscribe(() => void show({}));
}

export function openScreen() {
  open(`players.html#${name}`, "_blank", "noopener,popup,width=1280,height=720");
}
