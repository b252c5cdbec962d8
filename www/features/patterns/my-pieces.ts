// "My pieces", in the Patterns panel.
import { Download, FolderOpen, Pencil, Trash2 } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { makeWay } from "../../shell/layout.ts";
import type { MakePicture } from "../../shell/pictures.ts";
import { deletePiece, type KeptPiece, listPieces, piecesFile, writePieces } from "../../storage/pieces.ts";
import { t } from "../../text/index.ts";
import { askForText } from "../../ui/ask.ts";
import { button, card, note, row, section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { download, pickFiles } from "../../ui/transfer.ts";
import { stamp } from "../edit/index.ts";
import { importPieces, LONGEST_NAME, piecesChanged } from "./kept.ts";

const write = (piece: KeptPiece) => writePieces([piece]).then(() => piecesChanged.tell());

function item(app: App, piece: KeptPiece, picture: MakePicture): HTMLElement {
  const take = () => {
    makeWay(app);
    return stamp(piece.rle, { staysSelected: true });
  };
  const remove = async () => {
    dialog?.close();
    await deletePiece(piece);
    piecesChanged.tell();
    app.notify(t("“{0}” is deleted.", piece.name), { action: { label: t("Undo"), run: () => write(piece) } });
  };
  let dialog: HTMLDialogElement | undefined;
  const edit = () => {
    const question = { label: t("Name"), value: piece.name, longest: LONGEST_NAME };
    const deleter = row(button({ label: t("Delete"), icon: Trash2, run: remove }));
    dialog = askForText(t("Rename or delete"), question, (name) => write({ ...piece, name }), deleter);
  };
  return h(
    "li",
    null,
    card({ title: piece.name, picture: picture(piece.rle), run: take }),
    button({ label: t("Rename or delete: {0}", piece.name), icon: Pencil, iconOnly: true, run: edit }),
  );
}

/** The list goes above the library once it holds something. Until then, only the way to fill it is shown, below. */
export function myPieces(app: App, picture: MakePicture): { list: HTMLElement; importer: HTMLElement } {
  const importButton = () =>
    button({ label: t("Import pieces…"), icon: FolderOpen, run: async () => importPieces(app, await pickFiles()) });
  const save = async () => download("my-pieces.json", piecesFile(await listPieces()));
  const cards = h("ul", { className: "cards" });
  const list = section(
    t("My pieces"),
    cards,
    row(button({ label: t("Export"), icon: Download, run: save }), importButton()),
  );
  const hint = note(t("Select some cells, and choose “Keep in My pieces” under More."));
  const importer = section(t("My pieces"), hint, row(importButton()));
  list.hidden = true;
  const fill = async () => {
    // Where storage is blocked, the autosave has already said so.
    const pieces = await listPieces().catch(() => []);
    cards.replaceChildren(...pieces.map((piece) => item(app, piece, picture)));
    [list.hidden, importer.hidden] = [pieces.length === 0, pieces.length > 0];
  };
  piecesChanged.listen(fill, app.signal);
  void fill();
  return { list, importer };
}
