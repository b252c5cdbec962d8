// One save in the list, with the ways to open, export and delete it.
import { Download, Trash2 } from "lucide-static";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { WorldGuide } from "../../generated/vivarium.js";
import { isCancellation } from "../../runtime/scheduler.ts";
import { autosave, stage } from "../../state/board.ts";
import { report } from "../../state/notices.ts";
import { type AnyRecord, loadOf, type Save, titleOf } from "../../storage/records.ts";
import { deleteSave, wholeSave } from "../../storage/shelf.ts";
import { restoreSave } from "../../storage/store.ts";
import { currentLanguage, explain, failure, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { Card, Note, Problem } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { download, fileStem } from "../../ui/transfer.ts";
import { Thumbnail } from "../../widgets/thumbnail.tsx";

interface SaveRowProps {
  record: AnyRecord;
  /** Of its world, if it is one. */
  guide: WorldGuide | undefined;
  /** Whether any tab has it on the board. */
  isShown: boolean;
  onOpen(): void;
}

function describe(
  { generation, population, savedAt, rule }: AnyRecord,
  world: string | undefined,
  title: string,
): string {
  const facts = t("Generation {0}, population {1}.", formatCount(generation), formatCount(population));
  const when = new Date(savedAt).toLocaleString(currentLanguage(), { dateStyle: "medium", timeStyle: "short" });
  // A world without a name of its own has this as its title already.
  return world === title ? `${facts} ${when}` : `${facts} ${world ?? rule} · ${when}`;
}

export function SaveRow({ record, guide, isShown, onOpen }: SaveRowProps) {
  const { id } = record;
  const [deleted, setDeleted] = useState<Save>();
  const [problem, setProblem] = useState("");
  const world = guide && translate(typeof guide.title === "string" ? guide.title : guide.title.own);
  const title = titleOf(record) || (world ?? t("Untitled"));

  // The button that was pressed has gone, so the one that reverses it takes the focus.
  const ref = useRef<HTMLDivElement>(null);
  const wasDeleted = useRef(false);
  useLayoutEffect(() => {
    if (deleted || wasDeleted.current) ref.current?.querySelector<HTMLElement>(".button:last-of-type")?.focus();
    wasDeleted.current = deleted !== undefined;
  }, [deleted]);

  /** A notice would lie behind the dialog, so the row itself says what went wrong. */
  const showingProblem = (action: () => Promise<void>) => async () => {
    setProblem("");
    try {
      await action();
    } catch (error) {
      if (!isCancellation(error)) setProblem(explain(error));
    }
  };

  async function open(): Promise<void> {
    onOpen();
    const isFound = await autosave
      .reopen(id)
      .catch((error) => report(error, t("“{0}” was not opened, and is kept.", title)));
    if (isFound === false) throw failure("That save has been deleted.");
  }

  async function exportAsFile(): Promise<void> {
    const load = loadOf(await wholeSave(autosave, id), "save");
    const { bytes, warning } = await stage.runInPool("export", { load });
    download(`${fileStem(title)}.vivarium`, bytes as Uint8Array<ArrayBuffer>);
    if (warning) setProblem(translate(warning));
  }

  async function remove(): Promise<void> {
    setDeleted(await deleteSave(autosave, id));
  }

  async function restore(): Promise<void> {
    await restoreSave(deleted as Save).catch(() => {
      throw failure("This browser’s storage is full or blocked. Keep your work as a file or a link instead.");
    });
    setDeleted(undefined);
  }

  if (deleted) {
    return (
      <div ref={ref} class="save deleted">
        <Note>{t("Deleted “{0}”.", title)}</Note>
        <Button label={t("Undo")} onClick={showingProblem(restore)} />
        {problem && <Problem>{problem}</Problem>}
      </div>
    );
  }
  const isOnBoard = id === autosave.current?.id;
  const place = isOnBoard ? t("On the board") : t("In another tab");
  const whyKept = isOnBoard
    ? t("This save is on the board. Open or clear the board first, to delete it.")
    : t("This save is open in another tab. Close it there first.");
  const isInUse = isOnBoard || isShown;
  const deleteLabel = t("Delete “{0}”", title);
  const subject = async () => ({ load: loadOf(await wholeSave(autosave, id), "preview") });
  const text = (
    <>
      {isInUse && <span class="badge">{place}</span>}
      {describe(record, world, title)}
    </>
  );
  return (
    <div ref={ref} id={`save-${id}`} class="save">
      <Card title={title} text={text} picture={<Thumbnail source={subject} />} isCurrent={isOnBoard} onClick={open} />
      <Button label={t("Export “{0}”", title)} icon={Download} iconOnly onClick={showingProblem(exportAsFile)} />
      <Button
        label={deleteLabel}
        title={isInUse ? whyKept : deleteLabel}
        icon={Trash2}
        iconOnly
        disabled={isInUse}
        onClick={showingProblem(remove)}
      />
      {problem && <Problem>{problem}</Problem>}
    </div>
  );
}
