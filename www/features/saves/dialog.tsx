// Named saves, and the earlier work that the page kept by itself.
import { useLayoutEffect, useState } from "preact/hooks";
import { autosave, board, stage } from "../../state/board.ts";
import { announce, report } from "../../state/notices.ts";
import { shownSaves } from "../../storage/locks.ts";
import type { AnyRecord } from "../../storage/records.ts";
import { listSaves } from "../../storage/shelf.ts";
import { failure, t } from "../../text/index.ts";
import { Note, Section } from "../../ui/blocks.tsx";
import { Entry } from "../../ui/fields.tsx";
import { Dialog } from "../../ui/modal.tsx";
import { JobList } from "../../widgets/job-list.tsx";
import { SaveRow } from "./row.tsx";
import "./saves.css";

/** An empty board that nobody has drawn on is listed only while it is shown. */
const isWorthListing = ({ id, isEdited, population }: AnyRecord) =>
  isEdited || population !== "0" || id === autosave.current?.id;

async function readList() {
  // The tour's practice board has no save.
  await stage.apply("endPractice");
  const records = await listSaves(autosave);
  const [shownIds, guides, isPersistent] = await Promise.all([
    shownSaves(),
    stage.query("worldGuides"),
    navigator.storage?.persisted?.().catch(() => false),
  ]);
  return { records: records.filter(isWorthListing), shownIds, guides, isPersistent };
}

async function saveUnder(typed: string): Promise<void> {
  const name = typed.trim();
  if (!name) throw failure("Give the save a name.");
  // Otherwise its files and links would keep the name of the pattern that it was drawn over.
  await stage.apply({ setAbout: { ...board.about, name } });
  await autosave.flush();
  await autosave.current?.copyAs(name).catch(() => {
    throw failure("This browser’s storage is full or blocked. Keep your work as a file or a link instead.");
  });
  announce(t("Saved “{0}”.", name));
}

export default function SavesDialog({ onClose }: { onClose(): void }) {
  const [list, setList] = useState<Awaited<ReturnType<typeof readList>>>();
  const refresh = () => readList().then(setList);
  useLayoutEffect(() => {
    refresh().catch((error) => {
      onClose();
      report(error);
    });
  }, []);

  async function save(name: string): Promise<void> {
    await saveUnder(name);
    await refresh();
    // Firefox waits for the person's answer.
    navigator.storage?.persist?.().then(refresh, () => {});
  }

  // The dialog waits for its list, so that it does not grow under the pointer.
  if (!list) return null;
  const { guides, shownIds, isPersistent } = list;

  function group(records: AnyRecord[], whenEmpty: string) {
    if (records.length === 0) return <Note>{whenEmpty}</Note>;
    return (
      <div class="cards">
        {records.map((record) => (
          <SaveRow
            key={record.id}
            record={record}
            guide={guides.find(({ name }) => name === record.rule)}
            isShown={shownIds.includes(record.id)}
            onOpen={onClose}
          />
        ))}
      </div>
    );
  }

  const named = list.records.filter(({ name }) => name !== null);
  const unnamed = list.records.filter(({ name }) => name === null);
  const durability = isPersistent
    ? t("Saves stay in this browser. Export one to keep it elsewhere.")
    : t("This browser may clear saves, as Safari does after seven days without a visit. Export those that matter.");
  return (
    <Dialog title={t("Saves and earlier work")} onClose={onClose}>
      <Entry label={t("Name")} hint={durability} value={board.about.name} action={t("Save")} onSubmit={save} />
      <JobList kinds={["export", "save"]} />
      <Section title={t("Named saves")}>{group(named, t("None yet."))}</Section>
      <Section title={t("Earlier work")}>
        {group(unnamed, t("Whatever you draw or open is kept here by itself."))}
      </Section>
    </Dialog>
  );
}
