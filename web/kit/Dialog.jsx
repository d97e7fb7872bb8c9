import { createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { dialogs } from "../state/dialogs.js";
import { Button } from "./Button.jsx";
import { Notices } from "./Notices.jsx";

/** @import { ComponentChildren } from "preact" */

const Host = createContext({ close() {}, topmost: false });

/** Draws whatever `openDialog` has opened. */
export function Dialogs() {
  const open = dialogs.value;
  return (
    <>
      {open.map(({ key, Content, props, close }, index) => (
        <Host.Provider key={key} value={{ close, topmost: index === open.length - 1 }}>
          <Content {...props} close={close} />
        </Host.Provider>
      ))}
      {open.length === 0 && <Notices />}
    </>
  );
}

/**
 * A modal dialog, to be opened with `openDialog`. A child with `autofocus` takes the focus.
 * @param {object} props
 * @param {string} props.title
 * @param {boolean} [props.wide]
 * @param {ComponentChildren} [props.footer] Buttons that stay in sight; the main one last.
 * @param {ComponentChildren} props.children
 */
export function Dialog({ title, wide = false, footer, children }) {
  const { close, topmost } = useContext(Host);
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it before it is removed hands the focus back to where it was.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={wide ? "wide" : ""}
      aria-labelledby={titleId}
      // "close" comes a frame after Escape, too late for a key that follows at once.
      onCancel={(event) => event.target === element.current && close()}
      onClose={close}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon="close" label="Close" onClick={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="dialog-foot">{footer}</div>}
      {topmost && <Notices />}
    </dialog>
  );
}
