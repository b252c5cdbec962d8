// The rule files that the person has opened. They are kept from one visit to the next.
import { bytesOf } from "../runtime/bytes.ts";
import type { Stage } from "../stage/stage.ts";
import { writeRuleFile } from "./store.ts";

export class RuleFiles {
  /** Why storage has refused the last write. */
  refusal: { error: unknown } | undefined;
  /** The texts that storage lacks, by their rules' names. */
  readonly #unstored = new Map<string, string>();
  #isRestoring = false;

  constructor(
    private readonly stage: Stage,
    private readonly onWrite: () => void,
  ) {
    stage.on("board", (event) => {
      if (event.kind !== "ruleAdded" || this.#isRestoring) return;
      this.#unstored.set(event.name, event.source);
      void this.write();
    });
  }

  /** Gives a new engine the stored files, and those that storage has refused. */
  async restore(stored: string[]): Promise<void> {
    this.#isRestoring = true;
    for (const source of [...stored, ...this.#unstored.values()]) {
      // One that a later release refuses says so when it is opened again.
      await this.stage.host.load({ bytes: bytesOf(source) }).catch(() => {});
    }
    this.#isRestoring = false;
  }

  async write(): Promise<void> {
    if (this.#unstored.size === 0) return;
    try {
      for (const [name, source] of this.#unstored) {
        await writeRuleFile(name, source);
        if (this.#unstored.get(name) === source) this.#unstored.delete(name);
      }
      this.refusal = undefined;
    } catch (error) {
      this.refusal = { error };
    }
    this.onWrite();
  }
}
