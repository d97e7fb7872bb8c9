import { effect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button.jsx";
import { Dialog } from "../../kit/Dialog.jsx";
import { Line } from "../../panels/Log.jsx";
import { stopInspecting } from "../../play/offers.js";
import { openDialog } from "../../state/dialogs.js";
import { request } from "../../state/request.js";
import { log, playable, question, scene } from "../../state/view.js";
import { Blocks } from "./Blocks.jsx";
import "./sheets.css";

/** @import { Block } from "./blocks.js" */

/** @param {{sheet: string, title: string, answered?: boolean, close: () => void}} props */
export default function SheetDialog({ sheet, title, answered = false, close }) {
  const [page, setPage] = useState(sheet);
  const [blocks, setBlocks] = useState(/** @type {Block[]} */ ([]));
  const [atOpening] = useState({ log: log.peek(), question: question.peek() });
  const asking = question.value !== null && question.value !== atOpening.question;

  useEffect(() => {
    request("play.sheet", { sheet: page }).then(({ result }) => result && setBlocks(result));
  }, [page, scene.value]);
  useEffect(() => stopInspecting, []);
  useEffect(() => {
    if (!asking) return;
    close();
    reopenOnceAnswered({ sheet: page, title, answered: true });
  }, [asking]);

  const news = answered || log.value !== atOpening.log ? log.value.news : [];
  const undo = scene.value?.undo;
  const footer = playable.value && (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="sheet-news grow" role="status" aria-label="Latest" tabIndex={0}>
        <div>
          {undo && news.length === 0 && <p class="hint">Last step: {undo}</p>}
          {news
            .filter((line) => line.level === "event" || line.tone !== "plain")
            .map((line) => (
              <Line key={line.key} line={line} />
            ))}
        </div>
      </div>
      <Button icon="undo" title={undo ?? ""} disabled={!undo} onClick={() => request("play.undo")}>
        Undo
      </Button>
    </>
  );
  return (
    <Dialog title={title} wide footer={footer}>
      <Blocks blocks={blocks} turnTo={setPage} />
    </Dialog>
  );
}

/**
 * A question is asked over the board, which a dialog would cover.
 * @param {Record<string, unknown>} props
 */
function reopenOnceAnswered(props) {
  const fight = scene.peek()?.id;
  effect(function () {
    if (question.value) return;
    this.dispose();
    if (scene.peek()?.id === fight) openDialog(async () => ({ default: SheetDialog }), props);
  });
}
