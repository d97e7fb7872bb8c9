import { useRef } from "preact/hooks";
import { Button } from "../kit/Button.jsx";
import { grouped } from "../kit/group.js";
import { Icon } from "../kit/Icon.jsx";
import { scene } from "../state/view.js";
import { choose, entriesAt } from "./entries.js";
import { Slot } from "./Slot.jsx";

export function TopBar() {
  return (
    <div class="top-bar">
      <img class="logo" src="icon.svg" alt="Hard Turn" />
      <Title />
      <div class="status">
        <Slot name="status" />
      </div>
      <Toolbar />
      <Menu />
    </div>
  );
}

function Title() {
  const { name = "Hard Turn", rulesetTitle } = scene.value ?? {};
  return (
    <div class="title">
      <h1 class="clip">{name}</h1>
      <p class="eyebrow clip">{rulesetTitle}</p>
    </div>
  );
}

function Toolbar() {
  /** @type {Record<string, string | null | undefined>} */
  const details = { Undo: scene.value?.undo, Redo: scene.value?.redo };
  return (
    <>
      {entriesAt("toolbar").map((entry) => (
        <Button
          key={entry.label}
          kind="quiet"
          class="toolbar-entry"
          icon={entry.icon}
          label={entry.label}
          title={[entry.label, details[entry.label]].filter(Boolean).join(": ")}
          disabled={entry.disabled}
          aria-pressed={entry.checked}
          onClick={() => choose(entry)}
        >
          {entry.label}
        </Button>
      ))}
    </>
  );
}

function Menu() {
  const menu = useRef(/** @type {HTMLElement | null} */ (null));
  const groups = grouped(entriesAt("menu"), (entry) => String(Math.floor(entry.order / 100)));
  return (
    <>
      <Button kind="quiet" icon="menu" label="Menu" popoverTarget="menu" />
      <nav ref={menu} id="menu" class="card menu" popover="auto" aria-label="Menu">
        {groups.map(([group, entries]) => (
          <div key={group}>
            {entries.map((entry) => {
              const isSwitch = entry.checked !== undefined;
              return (
                <button
                  key={entry.label}
                  type="button"
                  class="list-row"
                  {...(isSwitch && { role: "switch", "aria-checked": entry.checked })}
                  disabled={entry.disabled}
                  onClick={() => {
                    if (!isSwitch) menu.current?.hidePopover();
                    choose(entry);
                  }}
                >
                  <Icon name={entry.icon} />
                  <span class="grow">{entry.label}</span>
                  {isSwitch && <span class="switch" />}
                </button>
              );
            })}
          </div>
        ))}
      </nav>
    </>
  );
}
