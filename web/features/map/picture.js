/** From the file that the GM chose to an image small enough to keep in a save. */

export const MOST_MEGABYTES = 25;
export const MOST_MEGAPIXELS = 64;
// The largest canvas that every phone can hold, and a size that leaves room in a save.
const LONGEST_SIDE = 4096;
const MOST_KEPT_LETTERS = 5_000_000;

/**
 * Drawing it afresh also leaves behind all else in the file, such as where a photo was taken.
 * @param {File} file
 * @returns {Promise<import("./Underlay.jsx").Picture>} Rejects with a message for the user.
 */
export async function readPicture(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    const size = Math.ceil(file.size / 1e5) / 10;
    throw new Error(`${file.name} is ${size} MB, and a map can be ${MOST_MEGABYTES} MB at most.`);
  }
  const unreadable = () => {
    throw new Error(`${file.name} is damaged, or is not a PNG, JPEG or WebP image.`);
  };
  const { width, height } = await measure(file).catch(unreadable);
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    const most = `a map can have ${MOST_MEGAPIXELS} million at most`;
    throw new Error(`${file.name} is ${width} by ${height} pixels, and ${most}.`);
  }
  const bitmap = await createImageBitmap(file).catch(unreadable);
  let image = "";
  let scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  do {
    image = redraw(bitmap, scale);
    scale *= 0.75;
  } while (image.length > MOST_KEPT_LETTERS);
  bitmap.close();
  return { image, width, height };
}

/**
 * An image's size is known before its pixels are unpacked.
 * @param {File} file
 * @returns {Promise<{width: number, height: number}>}
 */
function measure(file) {
  const image = new Image();
  return new Promise((resolve, reject) => {
    image.onload = () => resolve({ width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = reject;
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** @param {ImageBitmap} bitmap @param {number} scale */
function redraw(bitmap, scale) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.85);
}
