import { computed, signal } from "@preact/signals";
import { ready, scene } from "../../state/view.js";

const wideScreen = matchMedia("(min-width: 1280px)");
const hasRoom = signal(wideScreen.matches);
wideScreen.addEventListener("change", () => {
  hasRoom.value = wideScreen.matches;
});

// As text, so that an equal list in each new scene wakes nobody.
const listed = computed(() => JSON.stringify(scene.value?.sheets ?? []));

/** @type {import("../registry.js").Feature} */
export default {
  entries() {
    /** @type {{id: string, title: string, icon: string}[]} */
    const sheets = JSON.parse(listed.value);
    return sheets.map(({ id, title, icon }, index) => ({
      label: title,
      icon,
      place: hasRoom.value ? "toolbar" : "menu",
      order: (hasRoom.value ? 35 : 101) + index,
      disabled: !ready.value,
      dialog: () => import("./SheetDialog.jsx"),
      props: { sheet: id, title },
    }));
  },
};
