// What the page can ask of its worker. A call is followed by a report of the state and a fresh picture.

import type { Board } from "../core/board.ts";
import type { Job, JobKind } from "../core/jobs.ts";
import { type LoadOptions, Session } from "../core/session.ts";
import type { Box, Camera, Screen } from "../core/viewport.ts";
import type { Core, Loaded, Setup } from "../generated/vivarium.js";
import { Frames, Patience } from "./frames.ts";
import { Painter } from "./painter.ts";
import { Player } from "./player.ts";
import { type Activity, faultOf, type Report, type Snapshot, send } from "./protocol.ts";
import { Studio } from "./studio.ts";

/** A job that ends sooner shows only its result. */
const QUIET_MS: Record<JobKind, number> = { load: 60, travel: 500, identify: 500 };
/** A picture of a large pattern would be a noticeable part of a shorter job. */
const JOB_PICTURE_MS = 1500;
const PROGRESS_INTERVAL_MS = 100;
/** A program that has loaded a pattern is likely to step it at once. */
const PROGRAM_QUIET_MS = 30;

export const invoke = (target: object, method: string, parameters: unknown[]): unknown =>
  Reflect.apply(Reflect.get(target, method), target, parameters);

export class Host {
  readonly #core: Core;
  readonly #session: Session;
  readonly #player: Player;
  readonly #painter: Painter;
  readonly #studio: Studio;
  readonly #frames = new Frames(() => this.#paint());
  #setup: Setup | undefined;
  #reported: { setupRevision?: number; job?: Job<unknown>; progressDue: number; pictureDue: number } = {
    progressDue: 0,
    pictureDue: 0,
  };
  #camerasReceived = 0;
  #isCalm = false;
  #preparing: ReturnType<typeof setTimeout> | undefined;
  readonly #awaitingReplay: (() => void)[] = [];

  constructor(core: Core, canvas: OffscreenCanvas, screen: Screen, address: string) {
    this.#core = core;
    this.#studio = new Studio(core);
    this.#painter = new Painter(core, canvas, screen, (camera, framed) =>
      send({ view: { camera, framed, after: this.#camerasReceived } }),
    );
    this.#player = new Player(core, {
      advanced: (strained) => (strained ? this.#frames.request(Patience.play) : this.#frames.paintNow()),
      failed: (error) => {
        if (error instanceof WebAssembly.RuntimeError) return reportError(error);
        send({ trouble: faultOf(error), state: this.settle() });
      },
    });
    this.#session = new Session(core, address);
    this.#session.view = () => this.#painter.camera;
    this.#session.onOpen = (view) => (view ? this.#painter.moveTo(view) : this.fit());
    this.#session.jobs.onSlice = (job) => this.#showProgress(job);
  }

  /** Asks for a picture, and gives the state, which must be sent. */
  settle(): Report["state"] {
    this.#catchUp();
    this.#frames.request(this.#isBusy ? Patience.interaction : Patience.none);
    return this.#state();
  }

  core(method: string, parameters: unknown[]): unknown {
    return this.#afterReplay(() => {
      const result = invoke(this.#core, method, parameters);
      // Cloning a view of wasm memory would copy all of that memory.
      return ArrayBuffer.isView(result) ? (result as Uint8Array).slice() : result;
    });
  }

  async board(method: keyof Board, parameters: unknown[]): Promise<unknown> {
    if (method === "load" || method === "step" || method === "openWorld") this.#player.pause();
    const result = await invoke(this.#session.board, method, parameters);
    if (method === "load") this.#frames.hold(PROGRAM_QUIET_MS);
    return result;
  }

  load(source: string | Uint8Array, options: LoadOptions): Promise<Loaded> {
    this.pause();
    return this.#session.load(source, options, (loaded) => loaded);
  }

  restore({ bytes, origin }: Pick<Snapshot, "bytes" | "origin">): Promise<Loaded> {
    this.pause();
    return this.#session.load(bytes, {}, (loaded) => {
      try {
        if (origin) this.#core.restoreOrigin(origin);
      } catch (error) {
        // The present is on the board, and is worth having without its past.
        if (error instanceof WebAssembly.RuntimeError) throw error;
      }
      return loaded;
    });
  }

  async openLink(fragment: string): Promise<Loaded> {
    this.pause();
    const loaded = await this.#session.openLink(fragment);
    if (this.#painter.isCroppedBySmallScreen(this.#core.setup())) this.fit();
    return loaded;
  }

  step(generations: string): Promise<void> {
    this.#player.pause();
    return this.#session.stepBy(generations);
  }

  goTo(generation: string, continues: boolean): Promise<void> {
    this.pause();
    return this.#session.goTo(generation, continues);
  }

  play(): void {
    this.#cancelJobs();
    this.#player.play();
  }

  /** Stops play and any job. */
  pause(): void {
    this.#player.pause();
    this.#cancelJobs();
  }

  setSpeed(speed: number): void {
    this.#player.speed = speed;
  }

  /** Damps flashing, for people who ask for reduced motion. */
  setCalm(isCalm: boolean): void {
    this.#isCalm = isCalm;
  }

  setScreen(screen: Screen): void {
    this.#painter.screen = screen;
  }

  setFreeArea(free: Box): void {
    this.#painter.screen.free = free;
  }

  setCamera(camera: Camera, count: number): void {
    this.#painter.camera = camera;
    this.#camerasReceived = count;
    if (this.#painter.following !== undefined) this.#painter.following = camera.zoom;
  }

  setFollowing(isFollowing: boolean): void {
    this.#painter.following = isFollowing ? this.#painter.camera.zoom : undefined;
  }

  fit(): void | Promise<void> {
    return this.#afterReplay(() => {
      this.#painter.fit(this.#core.setup());
      this.setFollowing(this.#painter.following !== undefined);
    });
  }

  /** Fits the view only if it shows nothing useful of the pattern. */
  fitIfLost(): void {
    if (this.#painter.isLost(this.#core.setup())) this.fit();
  }

  /** All that a save holds, taken at one instant. */
  snapshot(): Snapshot | Promise<Snapshot> {
    return this.#afterReplay(() => this.#snapshot());
  }

  /** Gives nothing during a replay, nor during any other job if it `givesWay`. */
  autosnapshot(givesWay: boolean): { snapshot: Snapshot; isAmended: boolean } | undefined {
    if (this.#core.isReplaying() || (givesWay && this.#session.jobs.running)) return;
    return { snapshot: this.#snapshot(), isAmended: this.#core.isAmended() };
  }

  #snapshot(): Snapshot {
    const { revision, generation, population } = this.#core.summary();
    const { name, rule, world } = this.#core.setup();
    const facts = { title: name, rule: world ?? rule, generation: String(generation), population: String(population) };
    const bytes = this.#core.save(this.#painter.camera);
    return { ...facts, revision, bytes, origin: this.#core.saveOrigin(true) };
  }

  studio(method: keyof Studio, parameters: unknown[]): unknown {
    return invoke(this.#studio, method, parameters);
  }

  get #isBusy(): boolean {
    return this.#session.jobs.running !== undefined || this.#player.playing;
  }

  /** The generations that a replay passes through are not the ones asked for, so nothing may see or change them. */
  #afterReplay<Result>(action: () => Result): Result | Promise<Result> {
    if (!this.#core.isReplaying()) return action();
    const attempt = async () => action();
    return new Promise((resolve) => this.#awaitingReplay.push(() => resolve(attempt())));
  }

  #catchUp(): void {
    if (!this.#core.isReplaying()) for (const resume of this.#awaitingReplay.splice(0)) resume();
  }

  #cancelJobs(): void {
    if (this.#core.isReplaying()) this.#core.rollBack();
    this.#session.jobs.cancel();
    this.#catchUp();
  }

  #paint(): void {
    if (this.#core.isReplaying()) return;
    send({ state: this.#state() });
    this.#painter.paint(this.#setup as Setup, this.#isCalm && this.#isBusy);
    // While the visitor takes in the first picture.
    this.#preparing ??= setTimeout(() => this.#core.prepare());
  }

  #showProgress(job: Job<unknown>): void {
    const now = performance.now();
    if (job !== this.#reported.job) {
      Object.assign(this.#reported, { job, progressDue: now + QUIET_MS[job.kind], pictureDue: now + JOB_PICTURE_MS });
      this.#frames.withdraw();
    }
    if (now < this.#reported.progressDue) return;
    this.#reported.progressDue = now + PROGRESS_INTERVAL_MS;
    send({ state: { job: this.#job() } });
    if (job.kind === "travel" && now >= this.#reported.pictureDue) this.#frames.request(Patience.job);
  }

  #job(): Activity["job"] {
    const job = this.#session.jobs.running;
    return job ? { kind: job.kind, progress: job.progress?.() ?? null } : null;
  }

  /** The setup is included only when it has changed. */
  #state(): Report["state"] {
    if (this.#core.isReplaying()) return { playing: false, job: this.#job() };
    const summary = this.#core.summary();
    const setup = summary.setupRevision === this.#reported.setupRevision ? undefined : this.#core.setup();
    this.#setup = setup ?? this.#setup;
    this.#reported.setupRevision = summary.setupRevision;
    const activity = { playing: this.#player.playing, rate: this.#player.rateAt(summary.generation), job: this.#job() };
    return { ...summary, ...setup, ...activity };
  }
}
