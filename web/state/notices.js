import { signal } from "@preact/signals";

const TOAST_MILLISECONDS = 5000;

export const errorNotice = signal(/** @type {{message: string} | null} */ (null));
export const toastNotice = signal(/** @type {{message: string} | null} */ (null));

/**
 * Show an alert. It stays until it is dismissed or an action succeeds.
 * @param {string} message
 */
export function showError(message) {
  errorNotice.value = { message };
}

export function clearError() {
  errorNotice.value = null;
}

/**
 * Show a passing word, such as "Link copied".
 * @param {string} message
 */
export function toast(message) {
  const notice = { message };
  toastNotice.value = notice;
  setTimeout(() => {
    if (toastNotice.peek() === notice) toastNotice.value = null;
  }, TOAST_MILLISECONDS);
}
