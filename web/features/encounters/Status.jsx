import { Button } from "../../kit/Button.jsx";
import { Icon } from "../../kit/Icon.jsx";
import { ready } from "../../state/view.js";
import { unsaved } from "../../storage/draft.js";
import { news } from "../../storage/news.js";
import { current, savingFault, store } from "../../storage/saving.js";

/** It says "Saved" only once the latest action is on disk. */
export function SavedLight() {
  const draft = current.value;
  const waiting = draft && unsaved.value.includes(draft);
  if (!ready.value || !draft || !(waiting || draft.revision)) return null;
  const [state, icon, text] = draft.fault.value
    ? ["failed", "warning", "Not saved"]
    : waiting
      ? ["waiting", "check", "Saving"]
      : ["saved", "check", "Saved"];
  return (
    <p class={`saved-light ${state}`}>
      <Icon name={icon} />
      <span>{text}</span>
    </p>
  );
}

export function Banners() {
  return (
    <>
      <NotSaved />
      <PlayersView />
      <News />
    </>
  );
}

async function downloadUnsaved() {
  const { downloadDraft } = await import("../../storage/files.js");
  for (const draft of unsaved.peek()) await downloadDraft(draft);
}

function NotSaved() {
  if (!savingFault.value) return null;
  return (
    <div class="banner urgent">
      <p role="alert">
        <b>Your latest moves are not saved.</b> {savingFault} You can play on, but download the
        encounter before you close this page.
      </p>
      <Button icon="save" onClick={downloadUnsaved}>
        Download
      </Button>
      <Button kind="quiet" onClick={() => unsaved.peek().map(store)}>
        Try saving again
      </Button>
    </div>
  );
}

function PlayersView() {
  if (current.value?.about.audience !== "players") return null;
  return (
    <div class="banner">
      <Icon name="eye" />
      <p>This is the players' view. It can be looked at, but not played.</p>
    </div>
  );
}

function News() {
  if (!news.value) return null;
  const { message, urgent, action } = news.value;
  const dismiss = () => {
    news.value = null;
  };
  return (
    <div class={`banner ${urgent ? "urgent" : ""}`}>
      <p role={urgent ? "alert" : "status"}>{message}</p>
      {action && (
        <Button
          onClick={() => {
            dismiss();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <Button kind="quiet" icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}
