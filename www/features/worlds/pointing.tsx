// Says what is in the cell under the mouse, the last touch or the keyboard cursor.
import { useLayoutEffect } from "preact/hooks";
import type { Point } from "../../runtime/viewport.ts";
import { board, cursor, stage } from "../../state/board.ts";
import { announce } from "../../state/notices.ts";
import { t, translate } from "../../text/index.ts";
import { usePolled } from "../../ui/hooks.ts";
import { PointingLabel } from "../../widgets/marks.tsx";
import { sentenceInWords } from "../../world/sentence.ts";

async function describe(cell: Point): Promise<{ cell: Point; phrases: string[] }> {
  const place: [number, number] = [cell.x, cell.y];
  const [messages, cause] = await Promise.all([stage.query({ describeWorld: place }), stage.query({ cause: place })]);
  const phrases = messages.map(translate);
  if (cause) phrases.push(t("Changed by sentence {0}: {1}", cause.sentence + 1, sentenceInWords(cause.words)));
  return { cell, phrases };
}

export function Pointing() {
  const { hovered } = board;
  const description = usePolled(() => hovered && describe(hovered), [hovered], { when: () => board.revision });
  const { cell, phrases = [] } = description ?? {};
  useLayoutEffect(() => {
    if (cell && cursor.cell) announce([`${cell.x}, ${cell.y}`, ...phrases].join(". "));
  }, [cell?.x, cell?.y]);
  if (!hovered || phrases.length === 0) return null;
  return (
    <PointingLabel cells={{ ...hovered, width: 1, height: 1 }}>
      {phrases.map((phrase) => (
        <div key={phrase}>{phrase}</div>
      ))}
    </PointingLabel>
  );
}
