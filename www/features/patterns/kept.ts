// Adding to "My pieces", and telling the panel that they have changed.
import type { Rect } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { Channel } from "../../stage/channel.ts";
import { addPieces, listPieces, readPiecesFile } from "../../storage/pieces.ts";
import { failure, t } from "../../text/index.ts";
import { askForText } from "../../ui/ask.ts";

export const LONGEST_NAME = 100;
const LARGEST_FILE = 2 ** 26;

export const piecesChanged = new Channel();

export async function keepPiece(app: App, area: Rect): Promise<void> {
  const [rle, pieces] = await Promise.all([app.stage.run({ copy: area }), listPieces()]);
  const value = t("Piece {0}", pieces.length + 1);
  askForText(
    t("Keep in My pieces"),
    { label: t("Name"), value, action: t("Keep"), longest: LONGEST_NAME },
    async (name) => {
      await addPieces([{ name, rle }]);
      piecesChanged.tell();
      app.notify(t("“{0}” is now under My pieces, in the Patterns panel.", name));
    },
  );
}

export async function importPieces(app: App, files: File[]): Promise<void> {
  for (const file of files) {
    if (file.size > LARGEST_FILE) throw failure("A file of pieces can have 64 MiB at most.");
    const added = await addPieces(readPiecesFile(await file.text()));
    piecesChanged.tell();
    app.notify(t("New pieces under My pieces: {0}.", added));
  }
}
