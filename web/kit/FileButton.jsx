import { useRef } from "preact/hooks";
import { Button } from "./Button.jsx";

/**
 * A button that asks for a file. The same file can be chosen twice running.
 * @param {{asks: string, accept: string, onFile: (file: File) => Promise<unknown>}
 *   & Parameters<typeof Button>[0]} props `asks` labels the input behind it.
 */
export function FileButton({ asks, accept, onFile, ...button }) {
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <>
      <Button {...button} onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        hidden
        type="file"
        accept={accept}
        aria-label={asks}
        onChange={async ({ currentTarget: input }) => {
          if (input.files?.[0]) await onFile(input.files[0]);
          input.value = "";
        }}
      />
    </>
  );
}
