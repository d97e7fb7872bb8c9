/** Puts this device's preferences into effect. Importing it is enough. */

import { computed, effect, signal } from "@preact/signals";
import { keepAwake, theme } from "../state/preferences.js";

const lightQuery = matchMedia("(prefers-color-scheme: light)");
const systemIsLight = signal(lightQuery.matches);
const visible = signal(!document.hidden);

lightQuery.addEventListener("change", ({ matches }) => {
  systemIsLight.value = matches;
});
document.addEventListener("visibilitychange", () => {
  visible.value = !document.hidden;
});

export const isDark = computed(() =>
  theme.value === "system" ? !systemIsLight.value : theme.value === "dark",
);
export const canKeepAwake = "wakeLock" in navigator;

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

// The browser drops the lock whenever the page is hidden, so it is taken again on each return.
effect(() => {
  if (!canKeepAwake || !keepAwake.value || !visible.value) return;
  const lock = navigator.wakeLock.request("screen").catch(() => {
    keepAwake.value = false;
  });
  return () => lock.then((held) => held?.release());
});
