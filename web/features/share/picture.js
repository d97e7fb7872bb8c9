import { showError } from "../../state/notices.js";
import { request } from "../../state/request.js";
import { attachments } from "../../storage/attachments.js";
import { download } from "../../storage/files.js";

const PATIENCE_MILLISECONDS = 30_000;

/**
 * The board on show is the GM's, so the picture is drawn afresh, from the audience's own view.
 * @param {string} name @param {string} audience
 */
export async function savePicture(name, audience) {
  const { result: patch } = await request("sharing.picture", { audience });
  if (!patch) return;
  const frame = document.createElement("iframe");
  frame.src = "players.html#picture";
  frame.style.cssText =
    "position: fixed; width: 1400px; height: 960px; border: 0; visibility: hidden";
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const message = { patch, attachments: attachments.peek() };
    port1.onmessage = ({ data }) => resolve(data);
    frame.onload = () => frame.contentWindow?.postMessage(message, location.origin, [port2]);
    setTimeout(resolve, PATIENCE_MILLISECONDS, null);
    document.body.append(frame);
  });
  frame.remove();
  if (picture) download(name, "png", picture);
  else showError("This browser could not draw the picture.");
}
