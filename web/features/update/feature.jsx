import { useSignal } from "@preact/signals";
import { Button } from "../../kit/Button.jsx";
import { acceptUpdate, keepOffline, updateWaiting } from "../../offline/updates.js";

function UpdateBanner() {
  const putOff = useSignal(false);
  if (!updateWaiting.value || putOff.value) return null;
  const later = () => {
    putOff.value = true;
  };
  return (
    <div class="banner" role="status">
      <span>A new version of Hard Turn is ready. Your saved fights will be kept.</span>
      <Button kind="primary" onClick={acceptUpdate}>
        Update now
      </Button>
      <Button kind="quiet" onClick={later}>
        Later
      </Button>
    </div>
  );
}

keepOffline();

/** @type {import("../registry.js").Feature} */
export default { slots: { banner: UpdateBanner } };
