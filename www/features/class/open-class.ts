// One class while it is looked at: what is stored, and the verdicts, which are worked out again each time it is opened.
import { signal } from "@preact/signals";
import type { ClassSummary, Examined, Mark, Message, PupilFile } from "../../generated/vivarium.js";
import { LARGEST_FILE } from "../../runtime/limits.ts";
import { stage } from "../../state/board.ts";
import { type ClassRecord, changeClass, type StoredWork } from "../../storage/classes.ts";
import { preferences } from "../../storage/preferences.ts";
import { newId } from "../../storage/records.ts";
import { explain, failure } from "../../text/index.ts";

/** So many are examined at a time, so that one slow work does not hold up the rest. */
const LANES = 4;
const REFRESH_MS = 200;

export interface Pupil {
  work: StoredWork;
  /** Counts from 1, in the order of arrival. */
  number: number;
  examined?: Examined;
  /** It is missing until the verdict can be trusted. */
  mark?: Mark;
}

export const newRecord = (): ClassRecord => ({
  version: 1,
  id: newId(),
  title: "",
  madeAt: Date.now(),
  chosenTask: "",
  works: [],
});

/** What stands for a work that could not be examined, or has not been yet. */
function unexamined({ name }: PupilFile, reasons: Message[] = []): Examined {
  const texts = { task: "", code: "", taskPuzzle: "", puzzle: "", taskRule: "", rule: "", attempt: "" };
  const facts = { ...texts, name, taskGoal: 0, goal: null, answers: [], slips: [], standing: "unreadable" as const };
  return { facts, assignment: null, reasons, program: null };
}

const inOwnWords = (error: unknown): Message => ({
  template: "{0}",
  arguments: [explain(error)],
  line: null,
  remedy: null,
});

async function contentOf(file: File): Promise<PupilFile> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export class OpenClass {
  readonly record;
  /** The summary's places are those of the pupils. */
  readonly view = signal<{ pupils: Pupil[]; summary?: ClassSummary }>({ pupils: [] });
  readonly isStorageRefusing = signal(false);
  readonly #examined = new Map<string, Examined>();
  readonly #begun = new Set<string>();
  readonly #life = new AbortController();
  #refreshTimer: ReturnType<typeof setTimeout> | undefined;

  /** One that is not `isKept` is a single hand-in that someone has opened. It leaves no trace on the device. */
  constructor(
    record: ClassRecord,
    readonly isKept = true,
  ) {
    this.record = signal(record);
    void this.#examineAll();
  }

  close(): void {
    this.#life.abort();
  }

  get pupils(): Pupil[] {
    return this.view.value.pupils;
  }

  /** Any work that answers the class's task. */
  get task(): Examined | undefined {
    const { pupils, summary } = this.view.value;
    return summary?.task == null ? undefined : pupils[summary.tasks[summary.task].first].examined;
  }

  /** Gives what the teacher should know of the files. If it fails, nothing has been added. */
  async add(files: File[]): Promise<Message[]> {
    // A wrong folder, such as one of photos, is refused before it is read.
    const most = (await stage.query("assignmentLimits")).class;
    if (files.length > most) throw failure("A class can have {0} hand-ins at most.", String(most));
    if (files.reduce((bytes, { size }) => bytes + size, 0) > LARGEST_FILE) {
      throw failure("Together, these files are larger than the limit of 64 MiB.");
    }
    const oldestFirst = files.toSorted((one, other) => one.lastModified - other.lastModified);
    const contents = await Promise.all(oldestFirst.map(contentOf));
    const { works, warnings } = await stage.run({ collect: { files: contents, known: this.record.value.works } });
    const added = works.map((work) => ({ ...work, id: newId() }));
    await this.change((old) => ({ ...old, works: [...old.works, ...added] }));
    return warnings;
  }

  /** For a program that has been run. Like any verdict, it is not stored. */
  async takeVerdict({ id }: StoredWork, examined: Examined): Promise<void> {
    this.#examined.set(id, examined);
    await this.#refresh();
  }

  async change(change: (old: ClassRecord) => ClassRecord): Promise<void> {
    const known = this.record.value;
    try {
      // What storage has refused is only here, so this copy then takes the place of the stored one.
      const fromLatest = (stored: ClassRecord) => change(this.isStorageRefusing.value ? known : stored);
      this.record.value = this.isKept ? await changeClass(known, fromLatest) : change(known);
      this.isStorageRefusing.value = false;
    } catch {
      this.record.value = change(known);
      this.isStorageRefusing.value = true;
    }
    void this.#examineAll();
  }

  async #examineAll(): Promise<void> {
    await Promise.all([this.#refresh(), ...Array.from({ length: LANES }, () => this.#examineInTurn())]);
    await this.#refresh();
    const taskTitle = this.task?.assignment?.title;
    if (taskTitle && taskTitle !== this.record.value.taskTitle && !this.#life.signal.aborted) {
      await this.change((old) => ({ ...old, taskTitle }));
    }
  }

  async #examineInTurn(): Promise<void> {
    const { signal } = this.#life;
    while (!signal.aborted) {
      const work = this.record.value.works.find(({ id }) => !this.#begun.has(id));
      if (!work) return;
      this.#begun.add(work.id);
      const examining = stage.runInPool("examine", work, signal);
      this.#examined.set(work.id, await examining.catch((error) => unexamined(work, [inOwnWords(error)])));
      this.#refreshTimer ??= setTimeout(() => this.#refresh(), REFRESH_MS);
    }
  }

  async #refresh(): Promise<void> {
    clearTimeout(this.#refreshTimer);
    this.#refreshTimer = undefined;
    const { works, chosenTask } = this.record.value;
    const found = works.map(({ id }) => this.#examined.get(id));
    const facts = works.map((work, place) => (found[place] ?? unexamined(work)).facts);
    const summary = await stage.query({
      class: {
        // Some keyboards and file systems write a letter and its accent apart.
        works: facts.map((work) => ({ ...work, name: work.name.normalize() })),
        chosen: chosenTask,
        own: [...(preferences.ownAssignments ?? []), ...(preferences.ownPuzzles ?? [])],
      },
    });
    // Which task most hand-ins answer is not known until all have been read.
    const isSettled = found.every(Boolean) || (summary.task !== null && !summary.isAssumed);
    const pupils = works.map((work, place) => ({
      work,
      number: place + 1,
      examined: found[place],
      mark: found[place] && isSettled ? summary.marks[place] : undefined,
    }));
    this.view.value = { pupils, summary: isSettled ? summary : undefined };
  }
}
