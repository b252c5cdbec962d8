// Gathers what the page is told: the state, the events since the last report, and the progress of slow jobs.
import type { Event as BoardEvent, Setup, Summary } from "../generated/vivarium.js";
import type { Job } from "../runtime/scheduler.ts";
import type { Session } from "../runtime/session.ts";
import type { Player } from "./player.ts";
import { type Progress, type Report, send } from "./protocol.ts";

/** A job that ends sooner shows only its result. */
const quietMs = ({ kind }: Job) => (kind === "load" ? 60 : 400);
const PROGRESS_INTERVAL_MS = 100;

export class Reporter {
  /** As of the last report. */
  setup: Setup;
  summary: Summary;
  #hasSentSetup = false;
  readonly #events: BoardEvent[] = [];
  #shown = { ids: "", due: 0 };

  constructor(
    private readonly session: Session,
    private readonly player: Player,
  ) {
    this.setup = session.query("setup");
    this.summary = session.query("summary");
  }

  note(events: BoardEvent[]): void {
    this.#events.push(...events);
  }

  /** It must be sent. The setup is included only when it has changed. */
  take(): Report {
    const events = this.#events.splice(0);
    if (this.session.isReplaying) return { events, state: { playing: false, jobs: this.#jobs() } };
    const summary = this.session.query("summary");
    const isKnown = this.#hasSentSetup && summary.setupRevision === this.summary.setupRevision;
    this.summary = summary;
    const rate = this.player.rateAt(summary.generation);
    const state = { ...summary, playing: this.player.playing, rate, jobs: this.#jobs() };
    if (isKnown) return { events, state };
    this.setup = this.session.query("setup");
    this.#hasSentSetup = true;
    return { events, state: { ...state, ...this.setup, guide: this.session.query("worldGuide") } };
  }

  /** Sends the jobs alone, since counting the cells would hold a running one up. */
  showProgress(): void {
    const { ids, due } = this.#shown;
    const jobs = this.#jobs();
    if (this.#shown.ids === ids && (ids === "" || performance.now() < due)) return;
    this.#shown.due = performance.now() + PROGRESS_INTERVAL_MS;
    send({ state: { jobs } });
  }

  #jobs(): Progress["jobs"] {
    const noticed = this.session.scheduler.jobs.filter((job) => performance.now() - job.startedAt > quietMs(job));
    this.#shown.ids = noticed.map(({ id }) => id).join();
    return noticed.map(({ id, kind, progress }) => ({ id, kind, progress }));
  }
}
