/** The players' window. Out of sight, the same page draws the picture that Share offers. */

import "../../styles/index.css";
import "../../shell/device.js";
import { signal } from "@preact/signals";
import { render } from "preact";
import { Board } from "../../board/Board.jsx";
import { fit } from "../../board/camera.js";
import { TurnOrder } from "../../board/TurnOrder.jsx";
import { Button } from "../../kit/Button.jsx";
import { Log } from "../../panels/Log.jsx";
import { scene, showView } from "../../state/view.js";
import { attachments } from "../../storage/attachments.js";
import Underlay from "../map/Underlay.jsx";
import { joinChannel } from "./channel.js";
import "./screen.css";

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
const connected = signal(false);

function Screen() {
  const { name = "Players' screen", outcome } = scene.value ?? {};
  return (
    <main class="players-screen">
      <Board underlay={<Underlay />}>
        <TurnOrder />
        {outcome && <h2 class="card screen-outcome">{outcome}</h2>}
      </Board>
      <section class="screen-log" aria-label="Encounter">
        <div class="row">
          <h1 class="grow clip">{name}</h1>
          <Button kind="quiet" icon="fit" label="Show everything" onClick={fit} />
          {document.fullscreenEnabled && (
            <Button kind="quiet" icon="screen" label="Full screen" onClick={toggleFullScreen} />
          )}
        </div>
        {!connected.value && (
          <p class="banner" role="status">
            Waiting for the GM's window. If it was closed, choose Players' screen there again.
          </p>
        )}
        <Log />
      </section>
    </main>
  );
}

function toggleFullScreen() {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

function watch() {
  let following = "";
  const say = joinChannel(location.hash.slice(1), (message) => {
    if (message.type === "left") connected.value = false;
    if (message.type === "call") say({ type: "watch" });
    if (message.type !== "view") return;
    if (!message.patch.fresh && message.sender !== following) {
      say({ type: "watch", sender: message.sender });
      return;
    }
    following = message.sender;
    connected.value = true;
    if (message.attachments) attachments.value = message.attachments;
    showView(message.patch);
  });
  say({ type: "watch" });
  render(<Screen />, root);
  try {
    // The GM's tab has taken an update, and its views may no longer suit this build.
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) serviceWorker.oncontrollerchange = () => location.reload();
  } catch {
    // Where storage is forbidden there is no service worker, and so no update.
  }
}

/** @param {MessageEvent} event */
async function drawPicture({ source, origin, data, ports: [port] }) {
  if (source !== parent || origin !== location.origin) return;
  attachments.value = data.attachments;
  showView(data.patch);
  render(<Board underlay={<Underlay />} />, root);
  try {
    port.postMessage(await (await import("./photograph.js")).photograph(root));
  } catch {
    port.postMessage(null);
  }
}

if (location.hash === "#picture") addEventListener("message", drawPicture);
else watch();
