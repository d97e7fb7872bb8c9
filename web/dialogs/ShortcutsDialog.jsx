import { Dialog } from "../kit/Dialog.jsx";
import { grouped } from "../kit/group.js";
import { SHORTCUTS } from "../play/keys.js";
import "./dialogs.css";

export default function ShortcutsDialog() {
  return (
    <Dialog title="Keyboard shortcuts">
      {grouped(SHORTCUTS, (shortcut) => shortcut.group).map(([group, shortcuts]) => (
        <div key={group}>
          <h3 class="eyebrow">{group}</h3>
          <dl class="shortcuts">
            {shortcuts.map(({ does, keys }) => (
              <div key={does}>
                <dt class="grow">{does}</dt>
                {Object.keys(keys).map((key) => (
                  <dd key={key}>
                    <kbd>{key}</kbd>
                  </dd>
                ))}
              </div>
            ))}
          </dl>
        </div>
      ))}
    </Dialog>
  );
}
