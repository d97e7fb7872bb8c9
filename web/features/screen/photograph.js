/** Turns the board into a PNG, by way of an SVG that carries the page's styles. */

import { dataUrl } from "../../storage/blobs.js";

const SHARPNESS = 1.5;
const SVG = "http://www.w3.org/2000/svg";

/** @param {HTMLElement} root It holds a Board. @returns {Promise<Blob | null>} */
export async function photograph(root) {
  // The camera has just chosen a scale, and the board is drawn again for it.
  await new Promise((resolve) => setTimeout(resolve));
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  const { clientWidth: width, clientHeight: height } = part(".viewport");
  const world = element("g", {
    class: part(".world").className,
    style: `${part(".world").style.cssText}; will-change: auto`,
  });
  world.append(...part(".picture").cloneNode(true).childNodes);
  const svg = element("svg", {
    class: part(".board").className,
    "data-theme": document.documentElement.dataset.theme ?? "",
    width: String(width),
    height: String(height),
    style: `font-family: ${getComputedStyle(root).fontFamily}`,
  });
  svg.append(Object.assign(element("style", {}), { textContent: styleText() }), world);

  const image = new Image();
  // A name may hold control characters, which XML forbids.
  const text = new XMLSerializer().serializeToString(svg).replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ");
  image.src = await dataUrl(new Blob([text], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width * SHARPNESS, height * SHARPNESS];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = getComputedStyle(part(".viewport")).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

/** @param {string} name @param {Record<string, string>} attributes */
function element(name, attributes) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

function styleText() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  // An image may fetch nothing, so its text is set in the system's font.
  const usable = rules.filter((rule) => !(rule instanceof CSSFontFaceRule));
  return usable.map((rule) => rule.cssText).join("\n");
}
