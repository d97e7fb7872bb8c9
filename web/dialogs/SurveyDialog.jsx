import { Dialog } from "../kit/Dialog.jsx";
import { Silhouette } from "../kit/Silhouette.jsx";
import { select } from "../play/offers.js";
import { tokens } from "../state/view.js";
import { useResult } from "./useResult.js";
import "./dialogs.css";

/** @param {{close: () => void}} props */
export default function SurveyDialog({ close }) {
  /** @type {{id: number, text: string}[] | undefined} */
  const sentences = useResult("play.survey");
  if (!sentences) return null;
  return (
    <Dialog title="Board as a list">
      {sentences.length === 0 && <p class="hint">Nobody is on the board.</p>}
      <ul class="survey">
        {sentences.map(({ id, text }) => {
          const { shape = "person", side = "" } = tokens.value.get(id) ?? {};
          return (
            <li key={id}>
              <button
                type="button"
                class="list-row"
                onClick={() => {
                  select(id);
                  close();
                }}
              >
                <Silhouette shape={shape} side={side} />
                <span class="grow">{text}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
