// A link as a QR code that fills the screen, for a class to scan.
import { encode } from "uqr";
import { t } from "../../text/index.ts";
import { formatExact } from "../../text/numbers.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import "./qr.css";

/** It makes a code of 125 squares a side, which leaves each about five pixels of a small projector. */
const LONGEST_LINK = 1450;

export function showCode(link: string): void {
  if (link.length > LONGEST_LINK) {
    const lengths = [link.length, LONGEST_LINK].map(formatExact);
    const reason = t(
      "This link has {0} characters, and a code with more than {1} is too fine to scan. Share an earlier generation, or less drawing.",
      ...lengths,
    );
    openDialog(t("QR code"), h("p", { role: "alert" }, reason));
    return;
  }
  const { data, size } = encode(link, { ecc: "L", boostEcc: true, border: 4 });
  const canvas = h("canvas", { width: size, height: size, role: "img", ariaLabel: t("A QR code of the link") });
  const pixels = Uint8ClampedArray.from(
    data.flat().flatMap((isDark) => (isDark ? [0, 0, 0, 255] : [255, 255, 255, 255])),
  );
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, size), 0, 0);
  openDialog(t("QR code"), canvas).className = "qr";
}
