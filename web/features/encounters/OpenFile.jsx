import { createRef } from "preact";
import { useEffect } from "preact/hooks";

/** @type {import("preact").RefObject<HTMLInputElement | null>} */
const input = createRef();

export const pickFile = () => input.current?.click();

/** @param {File[]} files */
async function openAll(files) {
  const { openFile } = await import("../../storage/arrivals.js");
  for (const file of files) await openFile(file);
}

/** @param {DragEvent} event */
function onDrag(event) {
  const { dataTransfer, target, defaultPrevented } = event;
  const isForAnInput = target instanceof HTMLInputElement && target.type === "file";
  if (defaultPrevented || isForAnInput || !dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") openAll([...dataTransfer.files]);
}

/** The file picker, and dropping a file anywhere on the page. */
export function OpenFile() {
  useEffect(() => {
    addEventListener("dragover", onDrag);
    addEventListener("drop", onDrag);
    return () => {
      removeEventListener("dragover", onDrag);
      removeEventListener("drop", onDrag);
    };
  }, []);
  return (
    <input
      ref={input}
      class="unseen"
      type="file"
      accept=".json,application/json"
      multiple
      tabIndex={-1}
      aria-label="Open file"
      onChange={({ currentTarget }) => {
        openAll([...(currentTarget.files ?? [])]);
        currentTarget.value = "";
      }}
    />
  );
}
