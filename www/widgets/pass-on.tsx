// A link that has been made for someone, with the ways to get it to them.
import { Download, QrCode as QrIcon, Send } from "lucide-static";
import { useState } from "preact/hooks";
import { LONGEST_LINK, lengthProblemOf } from "../state/sharing.ts";
import { t } from "../text/index.ts";
import { Problem, Row } from "../ui/blocks.tsx";
import { Button } from "../ui/buttons.tsx";
import { download, fileStem } from "../ui/transfer.ts";
import { Copyable } from "./copyable.tsx";
import { QrCode } from "./qr.tsx";

/** The file is the link as plain text, which any form, folder or chat takes. It is named after `title`. */
export function PassOn({ link, title }: { link: string; title: string }) {
  const [showsCode, setShowsCode] = useState(false);
  const problem = lengthProblemOf(link);
  const isUsable = link.length <= LONGEST_LINK;
  const save = () => download(`${fileStem(title)}.txt`, `${link}\n`);
  // The promise is rejected when the person closes the system's sheet.
  const send = () => navigator.share({ url: link }).catch(() => {});
  return (
    <>
      {problem && <Problem>{problem}</Problem>}
      {isUsable && <Copyable label={t("Link")} value={link} confirmation={t("Copied.")} />}
      <Row>
        {isUsable && <Button label={t("QR code")} icon={QrIcon} onClick={() => setShowsCode(true)} />}
        <Button label={t("Save as a file")} icon={Download} primary={problem !== undefined} onClick={save} />
        {isUsable && "share" in navigator && <Button label={t("Send…")} icon={Send} onClick={send} />}
      </Row>
      {showsCode && <QrCode link={link} onClose={() => setShowsCode(false)} />}
    </>
  );
}
