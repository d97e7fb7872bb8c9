import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export const MOST_IN_A_QR_CODE = 2953;

/** Black on white in either theme, since that is what a camera expects. @param {{text: string}} props */
export function QrCode({ text }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "L", border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
