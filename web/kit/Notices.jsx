import { clearError, errorNotice, toastNotice } from "../state/notices.js";
import { Button } from "./Button.jsx";
import { Icon } from "./Icon.jsx";

/** The alert and the toast. They move into the topmost dialog, since all behind it is inert. */
export function Notices() {
  const error = errorNotice.value;
  const toast = toastNotice.value;
  return (
    <div class="notices">
      {error && (
        <div class="notice failure">
          <Icon name="warning" />
          <p role="alert">{error.message}</p>
          <Button kind="quiet" icon="close" label="Dismiss" onClick={clearError} />
        </div>
      )}
      <div aria-live="polite">
        {toast && (
          <div class="notice">
            <Icon name="check" />
            <p>{toast.message}</p>
          </div>
        )}
      </div>
    </div>
  );
}
