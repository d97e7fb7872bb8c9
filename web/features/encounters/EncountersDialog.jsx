import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button.jsx";
import { Dialog } from "../../kit/Dialog.jsx";
import { showError } from "../../state/notices.js";
import { backUp, lastBackup } from "../../storage/backup.js";
import { unsaved } from "../../storage/draft.js";
import { listEncounters } from "../../storage/list.js";
import { news } from "../../storage/news.js";
import { current, store, writes } from "../../storage/saving.js";
import { copy, download, erase, open, rename, setDeleted } from "./manage.js";
import { pickFile } from "./OpenFile.jsx";

/** @import { Listing } from "../../storage/records.js" */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SPANS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

/** @param {number} time */
function ago(time) {
  const past = Date.now() - time;
  const span = SPANS.find(([, length]) => past >= length);
  if (!span) return "just now";
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(past / span[1]), span[0]);
}

/** @param {Promise<unknown>} work */
const attempt = (work) => work.catch((error) => showError(error.message));

export default function EncountersDialog() {
  const [listings, setListings] = useState(/** @type {Listing[]} */ ([]));
  useEffect(() => {
    // A sample that has not been played has no record yet.
    const draft = current.peek();
    if (draft && !draft.revision && draft.isSaved) store(draft);
    news.value = null;
  }, []);
  useEffect(() => {
    let wanted = true;
    listEncounters().then((found) => wanted && setListings(found));
    return () => {
      wanted = false;
    };
  }, [writes.value, unsaved.value]);
  const deleted = listings.filter((listing) => listing.deleted);
  const footer = (
    <>
      <p class="hint backup-note">
        <b>{lastBackup.value ? `Last backup: ${ago(lastBackup.value)}.` : "No backup yet."}</b> A
        browser may erase what it keeps: Safari does after a week away.
      </p>
      <Button icon="open" onClick={pickFile}>
        Open or restore
      </Button>
      <Button kind="primary" icon="save" onClick={() => attempt(backUp())}>
        Back up everything
      </Button>
    </>
  );
  return (
    <Dialog title="Encounters" wide footer={footer}>
      {news.value && <p role="status">{news.value.message}</p>}
      <ul class="encounter-list" aria-label="Kept in this browser">
        {listings.map(
          (listing) => !listing.deleted && <Kept key={listing.key} listing={listing} />,
        )}
      </ul>
      {deleted.length > 0 && (
        <details class="deleted-encounters">
          <summary>Deleted ({deleted.length})</summary>
          <ul class="encounter-list" aria-label="Deleted">
            {deleted.map((listing) => (
              <Deleted key={listing.key} listing={listing} />
            ))}
          </ul>
        </details>
      )}
    </Dialog>
  );
}

/** A damaged record must not take the list down with it. @param {Listing} listing */
const nameOf = ({ about }) => String(about?.name ?? "Unreadable encounter");

/** @param {{listing: Listing}} props */
function Summary({ listing }) {
  const { key, about, savedAt } = listing;
  const facts = [
    key === current.value?.key && "Open now",
    about?.ruleset,
    about?.round ? `round ${about.round}` : "not begun",
    about?.audience === "players" && "players' view",
    savedAt && ago(savedAt),
  ];
  return (
    <>
      <b class="clip">{nameOf(listing)}</b>
      <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
    </>
  );
}

/** @param {{listing: Listing}} props */
function Kept({ listing }) {
  const [renaming, setRenaming] = useState(false);
  const { key } = listing;
  const name = nameOf(listing);
  /** @type {[string, string, () => unknown][]} */
  const tools = [
    ["Rename", "edit", () => setRenaming(true)],
    ["Copy", "copy", () => attempt(copy(key))],
    ["Download", "save", () => attempt(download(key))],
    ["Delete", "trash", () => attempt(setDeleted(key, true))],
  ];
  if (renaming) return <Renaming listing={listing} done={() => setRenaming(false)} />;
  return (
    <li aria-current={key === current.value?.key}>
      <button type="button" class="encounter-name" onClick={() => attempt(open(key))}>
        <Summary listing={listing} />
      </button>
      <div>
        {tools.map(([verb, icon, run]) => (
          <Button key={verb} kind="quiet" icon={icon} label={`${verb} ${name}`} onClick={run} />
        ))}
      </div>
    </li>
  );
}

/** @param {HTMLInputElement | null} box */
function takeFocus(box) {
  queueMicrotask(() => {
    box?.focus();
    box?.select();
  });
}

/** @param {{listing: Listing, done: () => void}} props */
function Renaming({ listing, done }) {
  const [name, setName] = useState(nameOf(listing));
  return (
    <li>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(rename(listing.key, name).then(done));
        }}
      >
        <input
          ref={takeFocus}
          type="text"
          aria-label="New name"
          required
          maxLength={80}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button kind="primary" type="submit" icon="check" label="Rename" />
        <Button kind="quiet" icon="close" label="Keep the name" onClick={done} />
      </form>
    </li>
  );
}

/** Erasing cannot be undone, so it alone asks twice. @param {{listing: Listing}} props */
function Deleted({ listing }) {
  const [asked, setAsked] = useState(false);
  return (
    <li>
      <div class="encounter-name">
        <Summary listing={listing} />
      </div>
      <div>
        <Button kind="quiet" icon="undo" onClick={() => attempt(setDeleted(listing.key, false))}>
          Undelete
        </Button>
        <Button
          kind="danger"
          onClick={() => (asked ? attempt(erase(listing.key)) : setAsked(true))}
          onBlur={() => setAsked(false)}
        >
          {asked ? "Erase for good?" : "Erase"}
        </Button>
      </div>
    </li>
  );
}
