import { Button } from "../../kit/Button.jsx";
import { FileButton } from "../../kit/FileButton.jsx";
import { clearError, showError, toast } from "../../state/notices.js";
import { request } from "../../state/request.js";
import { downloadJson, fileAsBase64, LONG_WORK } from "../../storage/files.js";
import { loadVehicles } from "../../storage/vehicles.js";
import { keep } from "./shelf.js";

export function OwnTools() {
  return (
    <div class="row">
      <h3 class="eyebrow grow">Your own</h3>
      <FileButton
        kind="quiet"
        icon="open"
        asks="Import vehicles"
        accept=".json,application/json"
        onFile={importFile}
      >
        Import
      </FileButton>
      <Button kind="quiet" icon="save" onClick={exportAll}>
        Export
      </Button>
    </div>
  );
}

async function exportAll() {
  const entries = await loadVehicles();
  if (entries.length === 0) return showError("You have no vehicles of your own to export yet.");
  const { result } = await request("library.export", { entries, ...LONG_WORK });
  if (result) downloadJson("Hard Turn vehicles", [result]);
}

/** @param {File} file */
async function importFile(file) {
  clearError();
  const data = await fileAsBase64(file).catch((fault) =>
    showError(`Nothing was imported. ${fault.message}`),
  );
  if (data === undefined) return;
  const entries = await loadVehicles();
  const { result } = await request("library.read_file", { data, entries, ...LONG_WORK });
  if (result && (await keep(result.entries))) toast(result.message);
}
