import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog.jsx";
import { request } from "../../state/request.js";
import { RuleSheet } from "./RuleSheet.jsx";
import "./rolls.css";

/** @import { Family } from "./memory.js" */

export default function RollsDialog() {
  const [families, setFamilies] = useState(/** @type {Family[] | null} */ (null));
  useEffect(() => {
    request("rolls.catalogue").then(({ result }) => setFamilies(result ?? null));
    // While it is open the address leads here, for a reload or a bookmark.
    if (!location.hash) history.replaceState(null, "", "#rolls");
    return () => {
      if (location.hash === "#rolls") history.replaceState(null, "", location.href.split("#")[0]);
    };
  }, []);
  return (
    <Dialog title="Quick rolls" wide>
      <div class="rolls">
        {families ? <RuleSheet families={families} /> : <p class="hint">Loading the rules…</p>}
      </div>
    </Dialog>
  );
}
