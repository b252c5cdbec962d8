// The editor of the invention that is on the board, in which every word is tapped and chosen.
import { Check, Code } from "lucide-static";
import { useLayoutEffect } from "preact/hooks";
import { board, useBoardEvent, useQuery } from "../../state/board.ts";
import { openPage } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { moveTo, OutlineContext } from "./editing.ts";
import { Header } from "./header.tsx";
import { Kinds } from "./kinds.tsx";
import { Sentences } from "./sentences.tsx";
import { Settings } from "./settings.tsx";
import { Sliders } from "./sliders.tsx";
import { Starts } from "./starts.tsx";
import { closeTrayOnEscape } from "./word.tsx";
import "./invent.css";

export default function Editor() {
  const outline = useQuery("invention", { when: () => board.setupRevision, restMs: 0 });
  useLayoutEffect(() => () => moveTo(undefined), []);
  // After these, the open tray could belong to another line.
  useBoardEvent(({ kind }) => {
    if (kind === "opened" || kind === "reverted") moveTo(undefined);
  });
  return (
    <div class="bench" onKeyDown={closeTrayOnEscape}>
      <Header>
        <Button label={t("Text")} icon={Code} onClick={() => openPage("source")} />
        <Button label={t("Done")} icon={Check} onClick={() => openPage("worlds")} />
      </Header>
      {outline && (
        <OutlineContext.Provider value={outline}>
          <Kinds />
          <Starts />
          <Sentences />
          <Sliders />
          <Settings />
        </OutlineContext.Provider>
      )}
    </div>
  );
}
