import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/Button.jsx";
import { Dialog } from "../../kit/Dialog.jsx";
import { showError, toast } from "../../state/notices.js";
import { request } from "../../state/request.js";
import { attachments } from "../../storage/attachments.js";
import { download, LONG_WORK, saveFile } from "../../storage/files.js";
import { current } from "../../storage/saving.js";
import { openScreen } from "../screen/broadcast.js";
import { savePicture } from "./picture.js";
import { MOST_IN_A_QR_CODE, QrCode } from "./QrCode.jsx";
import "./share.css";

/** @typedef {"gm" | "players"} Audience */

/**
 * @typedef {object} Shared
 * @property {Audience} audience
 * @property {string} link
 * @property {string | null} refusal Why there is no link.
 * @property {boolean} fitsChat
 * @property {boolean} hides Whether anything is or was hidden from the players.
 * @property {boolean} playable
 */

const LOG_STYLES = [
  ["text", "Plain text", "txt"],
  ["markdown", "Markdown", "md"],
  ["bbcode", "BBCode", "txt"],
];

const fightName = () => current.peek()?.about.name ?? "Encounter";

export default function ShareDialog() {
  const [audience, setAudience] = useState(/** @type {Audience} */ ("players"));
  const [shared, setShared] = useState(/** @type {Shared | null} */ (null));
  useEffect(() => {
    const site = location.origin + location.pathname;
    request("sharing.link", { site, audience }).then(({ result }) => {
      if (result) setShared({ ...result, audience });
    });
  }, [audience, current.value]);
  const footer = (
    <>
      <p class="hint grow">Your own copy has the whole history, with all that is or was hidden.</p>
      <Button icon="save" onClick={() => saveFile()}>
        Save file
      </Button>
    </>
  );
  return (
    <Dialog title="Share" footer={footer}>
      {shared?.hides && <AudienceChoice audience={audience} choose={setAudience} />}
      {shared && <Link shared={shared} />}
      {shared && <Exports audience={shared.audience} />}
    </Dialog>
  );
}

/** @param {{audience: Audience, choose: (audience: Audience) => void}} props */
function AudienceChoice({ audience, choose }) {
  /** @type {[Audience, string, string][]} */
  const choices = [
    ["players", "For the players", "Without what you have hidden"],
    ["gm", "For a GM", "With every secret"],
  ];
  return (
    <div class="audiences" role="radiogroup" aria-label="Whom it is for">
      {choices.map(([value, label, hint]) => (
        <label key={value}>
          <input
            type="radio"
            name="audience"
            checked={value === audience}
            onChange={() => choose(value)}
          />
          <span>
            <b>{label}</b> <span class="hint">{hint}</span>
          </span>
        </label>
      ))}
    </div>
  );
}

/** @param {{shared: Shared}} props */
function Link({ shared: { link, refusal, fitsChat, playable, audience } }) {
  const [showsCode, setShowsCode] = useState(false);
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const fitsCode = link.length <= MOST_IN_A_QR_CODE;
  const length = `${link.length.toLocaleString("en")} characters`;
  const hasMap = Object.keys(attachments.value).length > 0;
  return (
    <section class="share-part" aria-label="Link">
      {link && (
        <>
          <div class="row">
            <input
              ref={box}
              class="grow"
              type="text"
              readOnly
              aria-label="Encounter link"
              value={link}
              onFocus={() => box.current?.select()}
            />
            <Button kind="primary" icon="copy" onClick={() => copyText(link, "Link", box.current)}>
              Copy link
            </Button>
          </div>
          <p class="hint">
            {playable
              ? "Whoever opens it can take a turn and send a link back."
              : "It can be looked at, but not played."}
            {fitsChat && ` At ${length}, it fits in a chat message.`}
            {hasMap && " It leaves out the map image, which a file keeps."}
          </p>
        </>
      )}
      {!fitsChat && (
        <p class="problem">
          {refusal ?? `At ${length}, it is too long for a chat message. Send the file.`}
        </p>
      )}
      <div class="row">
        {link && "share" in navigator && (
          <Button icon="share" onClick={() => send(link)}>
            Send to an app
          </Button>
        )}
        {link && (
          <Button icon={QR_ICON} aria-pressed={showsCode} onClick={() => setShowsCode(!showsCode)}>
            QR code
          </Button>
        )}
        <Button icon="file" onClick={() => saveFile(audience)}>
          File to send
        </Button>
      </div>
      {showsCode && link && fitsCode && <QrCode text={link} />}
      {showsCode && !fitsCode && <p class="problem">This link is too long for a QR code.</p>}
    </section>
  );
}

const QR_ICON =
  "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM20 14v.1M14 20v.1";

/** @param {string} url */
async function send(url) {
  try {
    await navigator.share({ title: fightName(), url });
  } catch (error) {
    const cancelled = error instanceof Error && error.name === "AbortError";
    if (!cancelled) showError("This device could not send the link. Copy it instead.");
  }
}

/** @param {string} text @param {string} what @param {HTMLInputElement | null} [box] */
async function copyText(text, what, box) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied`);
  } catch {
    box?.select();
    showError(
      `This browser does not let the page copy. ${box ? "Copy the selected link" : "Download it"} instead.`,
    );
  }
}

/** @param {{audience: Audience}} props */
function Exports({ audience }) {
  const [chosen, setChosen] = useState(0);
  const [style, , extension] = LOG_STYLES[chosen];
  /** @param {(text: string) => unknown} use */
  const withLog = async (use) => {
    const { result } = await request("sharing.log", { style, audience, ...LONG_WORK });
    if (result) use(result);
  };
  /** @param {string} text */
  const save = (text) =>
    download(`${fightName()} log`, extension, new Blob([text], { type: "text/plain" }));
  return (
    <section class="share-part" aria-label="Log and picture">
      <h3 class="eyebrow">The log</h3>
      <div class="row">
        <select
          class="grow"
          aria-label="Format of the log"
          onChange={(event) => setChosen(event.currentTarget.selectedIndex)}
        >
          {LOG_STYLES.map(([value, label]) => (
            <option key={value}>{label}</option>
          ))}
        </select>
        <Button icon="copy" onClick={() => withLog((text) => copyText(text, "Log"))}>
          Copy log
        </Button>
        <Button icon="save" label="Download the log" onClick={() => withLog(save)} />
      </div>
      <h3 class="eyebrow">The board</h3>
      <div class="row">
        <Button icon="image" onClick={() => savePicture(fightName(), audience)}>
          Download a picture
        </Button>
        <Button icon="screen" onClick={openScreen}>
          Players' screen
        </Button>
      </div>
    </section>
  );
}
