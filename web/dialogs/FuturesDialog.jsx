import { Dialog } from "../kit/Dialog.jsx";
import { Icon } from "../kit/Icon.jsx";
import { request } from "../state/request.js";
import { scene } from "../state/view.js";

/** @param {{close: () => void}} props */
export default function FuturesDialog({ close }) {
  /** @param {number} future */
  async function revisit(future) {
    const { error } = await request("play.revisit", { future });
    if (!error) close();
  }

  return (
    <Dialog title="Undone lines of play">
      <p class="hint">
        These were undone, and play then went another way. Going back to one keeps the present line
        here too.
      </p>
      <div>
        {scene.value?.futures.map(({ id, label }) => (
          <button key={id} type="button" class="list-row" onClick={() => revisit(id)}>
            <Icon name="branch" />
            <span class="grow">{label}</span>
            <Icon name="next" />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
