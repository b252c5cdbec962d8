// A link as a QR code that fills the screen, for a class to scan.
import { encode } from "uqr";
import { t } from "../text/index.ts";
import { formatExact } from "../text/numbers.ts";
import { Dialog } from "../ui/modal.tsx";
import "./qr.css";

/** It makes a code of 125 squares a side, which leaves each about five pixels of a small projector. */
const LONGEST_LINK = 1450;

const BLACK = [0, 0, 0, 255];
const WHITE = [255, 255, 255, 255];

export function QrCode({ link, onClose }: { link: string; onClose(): void }) {
  if (link.length > LONGEST_LINK) {
    const reason = t(
      "This link has {0} characters, and a code with more than {1} is too fine to scan. Share an earlier generation, or less drawing.",
      formatExact(link.length),
      formatExact(LONGEST_LINK),
    );
    return (
      <Dialog title={t("QR code")} onClose={onClose}>
        <p role="alert">{reason}</p>
      </Dialog>
    );
  }
  const { data, size } = encode(link, { ecc: "L", boostEcc: true, border: 4 });
  function paint(canvas: HTMLCanvasElement | null): void {
    const pixels = Uint8ClampedArray.from(data.flat().flatMap((isDark) => (isDark ? BLACK : WHITE)));
    canvas?.getContext("2d")?.putImageData(new ImageData(pixels, size), 0, 0);
  }
  return (
    <Dialog title={t("QR code")} class="qr" onClose={onClose}>
      <canvas ref={paint} width={size} height={size} role="img" aria-label={t("A QR code of the link")} />
    </Dialog>
  );
}
