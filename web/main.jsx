import "./styles/index.css";
import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { keepAhead } from "./play/foresight.js";
import { onKeyDown } from "./play/keys.js";
import { App } from "./shell/App.jsx";
import { afterPaint } from "./state/paint.js";
import { ready, scene } from "./state/view.js";
import { start } from "./storage/start.js";

/**
 * Set a timing mark when something has first become true and been painted.
 * @param {string} name
 * @param {import("@preact/signals").ReadonlySignal<unknown>} condition
 */
function markWhen(name, condition) {
  effect(function () {
    if (!condition.value) return;
    this.dispose();
    afterPaint(() => performance.mark(name));
  });
}

markWhen("board-painted", scene);
markWhen("rules-ready", ready);
computed(() => scene.value?.name).subscribe((name) => {
  document.title = name ? `${name} · Hard Turn` : "Hard Turn";
});
addEventListener("keydown", onKeyDown);

render(<App />, /** @type {HTMLElement} */ (document.getElementById("app")));
keepAhead();
start();
