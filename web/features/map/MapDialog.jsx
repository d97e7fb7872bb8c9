import { useEffect, useState } from "preact/hooks";
import { fit as fitBoard } from "../../board/camera.js";
import { useResult } from "../../dialogs/useResult.js";
import { Button } from "../../kit/Button.jsx";
import { Dialog } from "../../kit/Dialog.jsx";
import { Fields } from "../../kit/Fields.jsx";
import { FileButton } from "../../kit/FileButton.jsx";
import { clearError, showError } from "../../state/notices.js";
import { act, request } from "../../state/request.js";
import { scene } from "../../state/view.js";
import { attach } from "../../storage/saving.js";
import { Preview } from "./Preview.jsx";
import { MOST_MEGABYTES, MOST_MEGAPIXELS, readPicture } from "./picture.js";
import { laidMap } from "./Underlay.jsx";
import "./map.css";

/** @import { Field, Reply } from "../../engine/protocol.js" */
/** @import { Picture, Place } from "./Underlay.jsx" */
/** @typedef {{place: Place, note: string, board: Record<string, number>}} Layout */

/**
 * Choose a map and line it up with the grid. Nothing changes until it is saved.
 * @param {{close: () => void}} props
 */
export default function MapDialog({ close }) {
  /** @type {Field[]} */
  const fields = useResult("maps.fields") ?? [];
  const [picture, setPicture] = useState(/** @type {Picture | null} */ (laidMap.peek()));
  const [values, setValues] = useState({ ...laidMap.peek()?.fit });
  const [reading, setReading] = useState(false);
  const { layout, error } = useLayout(picture, values);

  /** @param {File} file */
  async function choose(file) {
    clearError();
    setReading(true);
    const read = await readPicture(file).catch((fault) => showError(fault.message));
    setReading(false);
    if (!read) return;
    setPicture(read);
    setValues({ scale: squaresAcross(file.name, read) ?? scene.peek()?.columns });
  }

  async function save() {
    const laid = picture && (await lay(picture, values));
    if (laid?.error) return showError(laid.error.message);
    /** @type {Partial<Layout>} */
    const { place, board = {} } = laid?.result ?? {};
    const before = laidMap.peek();
    try {
      attach("map", picture && { ...picture, place, fit: values });
    } catch (fault) {
      return showError(/** @type {Error} */ (fault).message);
    }
    if (Object.keys(board).length > 0) {
      const resized = await act({ action: "edit", unit: 0, inputs: { values: board } });
      if (resized.error) return attach("map", before);
    }
    close();
    fitBoard();
  }

  const footer = (
    <>
      {picture && (
        <Button kind="danger" icon="trash" onClick={() => setPicture(null)}>
          Remove
        </Button>
      )}
      <Button kind="primary" disabled={reading || !(picture || laidMap.value)} onClick={save}>
        {picture || !laidMap.value ? "Use this map" : "Play without a map"}
      </Button>
    </>
  );
  return (
    <Dialog title="Map image" wide={Boolean(picture)} footer={footer}>
      <div class="row">
        <FileButton
          icon="image"
          disabled={reading}
          asks="Map file"
          accept="image/png,image/jpeg,image/webp"
          onFile={choose}
        >
          {reading ? "Reading…" : picture ? "Choose another" : "Choose an image"}
        </FileButton>
        <p class="hint map-limits">
          PNG, JPEG or WebP, up to {MOST_MEGABYTES} MB and {MOST_MEGAPIXELS} million pixels. It
          stays in saves and files, but not in links. Players see all of it.
        </p>
      </div>
      {picture && (
        <>
          <Fields
            fields={fields}
            values={values}
            problems={{ [error?.field ?? ""]: error?.problem ?? "" }}
            onChange={(name, value) => setValues({ ...values, [name]: value })}
          />
          {layout && <Preview image={picture.image} place={layout.place} note={layout.note} />}
        </>
      )}
    </Dialog>
  );
}

/** @param {Picture} picture @param {Record<string, unknown>} values */
function lay({ width, height }, values) {
  return request("maps.lay", { width, height, values }, { quiet: true });
}

/**
 * The latest layout that made sense, and what is wrong with the values if they now make none.
 * @param {Picture | null} picture
 * @param {Record<string, unknown>} values
 */
function useLayout(picture, values) {
  const [layout, setLayout] = useState(/** @type {Layout | null} */ (null));
  const [error, setError] = useState(/** @type {Reply["error"]} */ (undefined));
  useEffect(() => {
    if (!picture) return;
    lay(picture, values).then((reply) => {
      setError(reply.error);
      if (reply.result) setLayout(reply.result);
    });
  }, [picture, values]);
  return { layout, error };
}

/**
 * Map makers put the size in the name, as in "Harbour 30x20.jpg".
 * @param {string} name
 * @param {Picture} picture
 */
function squaresAcross(name, { width, height }) {
  const sizes = [...name.matchAll(/(?<!\d)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d)/gi)];
  const fitting = sizes.find(([, across, down]) => {
    const square = width / Number(across);
    return square >= 10 && Math.abs(height / square - Number(down)) < 0.5;
  });
  return fitting && Number(fitting[1]);
}
