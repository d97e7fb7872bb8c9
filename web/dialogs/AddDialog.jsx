import { Button } from "../kit/Button.jsx";
import { Dialog } from "../kit/Dialog.jsx";
import { openEditor } from "../shell/entries.js";
import { Slot } from "../shell/Slot.jsx";
import { scene } from "../state/view.js";
import "./dialogs.css";

/** @param {{at: {x: number, y: number}, close: () => void}} props */
export default function AddDialog({ at, close }) {
  return (
    <Dialog title="Add to the board" wide>
      <fieldset class="parts">
        <legend class="eyebrow">Make your own</legend>
        {scene.value?.addable.map(({ kind, label }) => (
          <Button
            key={kind}
            icon="add"
            onClick={() => {
              close();
              openEditor({ kind, at });
            }}
          >
            {label}
          </Button>
        ))}
      </fieldset>
      <Slot name="addDialog" at={at} close={close} />
    </Dialog>
  );
}
