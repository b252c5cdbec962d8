// "My pieces", in the Patterns panel.

import { Download, FolderOpen, Pencil, Trash2 } from "lucide-static";
import { LARGEST_FILE } from "../../runtime/limits.ts";
import { LONGEST_NAME, myPieces, refreshMyPieces } from "../../state/my-pieces.ts";
import { notify } from "../../state/notices.ts";
import { stamp } from "../../state/piece.ts";
import { askForText } from "../../state/questions.tsx";
import {
  addPieces,
  deletePiece,
  type KeptPiece,
  piecesFile,
  readPiecesFile,
  writePieces,
} from "../../storage/pieces.ts";
import { failure, t } from "../../text/index.ts";
import { Card, Note, Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { download, pickFiles } from "../../ui/transfer.ts";
import { Thumbnail } from "../../widgets/thumbnail.tsx";

async function importPieces(): Promise<void> {
  for (const file of await pickFiles()) {
    if (file.size > LARGEST_FILE) throw failure("A file of pieces can have 64 MiB at most.");
    const added = await addPieces(readPiecesFile(await file.text()));
    await refreshMyPieces();
    notify(t("New pieces under My pieces: {0}.", added));
  }
}

const exportPieces = () => download("my-pieces.json", piecesFile(myPieces.value));

async function write(piece: KeptPiece): Promise<void> {
  await writePieces([piece]);
  await refreshMyPieces();
}

async function remove(piece: KeptPiece): Promise<void> {
  await deletePiece(piece);
  await refreshMyPieces();
  notify(t("“{0}” is deleted.", piece.name), { action: { label: t("Undo"), run: () => write(piece) } });
}

function renameOrDelete(piece: KeptPiece): Promise<unknown> {
  return askForText({
    title: t("Rename or delete"),
    label: t("Name"),
    value: piece.name,
    longest: LONGEST_NAME,
    onSubmit: (name) => write({ ...piece, name }),
    below: (close) => (
      <Row>
        <Button label={t("Delete")} icon={Trash2} onClick={() => remove(piece).then(() => close())} />
      </Row>
    ),
  });
}

function Piece({ piece }: { piece: KeptPiece }) {
  const { name, rle } = piece;
  return (
    <li>
      <Card title={name} picture={<Thumbnail source={rle} />} onClick={() => stamp(rle, { staysSelected: true })} />
      <Button label={t("Rename or delete: {0}", name)} icon={Pencil} iconOnly onClick={() => renameOrDelete(piece)} />
    </li>
  );
}

export function MyPieces() {
  const pieces = myPieces.value;
  return (
    <Section title={t("My pieces")}>
      {pieces.length === 0 ? (
        <Note>{t("Select some cells, and choose “Keep in My pieces” under More.")}</Note>
      ) : (
        <ul class="cards">
          {pieces.map((piece) => (
            <Piece key={piece.id} piece={piece} />
          ))}
        </ul>
      )}
      <Row>
        {pieces.length > 0 && <Button label={t("Export")} icon={Download} onClick={exportPieces} />}
        <Button label={t("Import pieces…")} icon={FolderOpen} onClick={importPieces} />
      </Row>
    </Section>
  );
}
