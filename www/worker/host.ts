// What the page can ask of its worker. A call is followed by a report of the state and a fresh picture.

import type {
  Algorithm,
  Event as BoardEvent,
  Command,
  Core,
  Label,
  Load,
  Query,
  Region,
  Request as TaskRequest,
} from "../generated/vivarium.js";
import type { Board } from "../runtime/board.ts";
import { movesInTime } from "../runtime/calls.ts";
import { toPlainError } from "../runtime/plain-error.ts";
import type { Pool } from "../runtime/pool.ts";
import { publicBoard } from "../runtime/public-board.ts";
import type { Job } from "../runtime/scheduler.ts";
import { Session } from "../runtime/session.ts";
import { Sidework } from "../runtime/sidework.ts";
import { FRAME_RATE } from "../runtime/speeds.ts";
import type { Area, Camera, Screen } from "../runtime/viewport.ts";
import { Film } from "./film.ts";
import { Framer, GLIDE_MS } from "./framer.ts";
import { Frames, Patience } from "./frames.ts";
import { type Manner, Painter } from "./painter.ts";
import { Player } from "./player.ts";
import { type Report, send } from "./protocol.ts";
import { Reporter } from "./reporter.ts";
import { Saver } from "./saver.ts";
import { Settling } from "./settling.ts";
import { warmUp } from "./warm-up.ts";

/** A picture of a large pattern would be a noticeable part of a shorter job. */
const JOB_PICTURE_MS = 1500;
/** A program that has loaded a pattern is likely to step it at once, so its picture and its save wait this long. */
const PROGRAM_QUIET_MS = 30;
const SAVE_WHILE_PLAYING_MS = 500;
/** Births and deaths ease in for this long, or for most of a generation if that is shorter. */
const EASE_MS = 200;
/** In generations a second. */
const FASTEST_EASED = 20;

export const invoke = (target: object, method: string, parameters: unknown[]): unknown =>
  Reflect.apply(Reflect.get(target, method), target, parameters);

/** These change what is on the board, and have the processor to themselves as far as they can. */
const isForeground = ({ kind }: Job) => kind === "travel" || kind === "load";

export class Host {
  readonly #session: Session;
  readonly #sidework: Sidework;
  readonly #board: Board;
  readonly #player: Player;
  readonly #framer: Framer;
  readonly #painter: Painter;
  readonly #settling: Settling;
  readonly #reporter: Reporter;
  readonly #saver: Saver;
  readonly #film: Film;
  readonly #frames = new Frames(() => this.#paint());
  #foreground: Job | undefined;
  #camerasReceived = 0;
  #isCalm = false;
  #draggedLabels: Label[] | null = null;
  /** Whether a person has moved the board on since the last picture. A script's steps leave the view alone. */
  #hasRun = false;

  constructor(core: Core, canvas: OffscreenCanvas, screen: Screen, address: string, pool?: Pool) {
    const session = new Session(core);
    this.#session = session;
    this.#sidework = new Sidework(session, pool);
    this.#board = publicBoard(session, this.#sidework, address);
    this.#film = new Film(session);
    this.#painter = new Painter(session, canvas);
    this.#framer = new Framer(session, screen, (camera) => send({ view: { camera, after: this.#camerasReceived } }));
    this.#player = new Player(session, {
      advanced: (strained) => {
        this.#hasRun = true;
        this.#saver.within(SAVE_WHILE_PLAYING_MS);
        if (strained) this.#frames.request(Patience.play);
        else this.#frames.paintNow();
      },
      failed: (error) => {
        if (error instanceof WebAssembly.RuntimeError) return reportError(error);
        send({ ...this.settle(), trouble: toPlainError(error) });
      },
    });
    this.#reporter = new Reporter(session, this.#player);
    this.#settling = new Settling({
      identify: async () => (await this.#sidework.inspect("identify", "present")).identity,
      found: (ending) => {
        if (!this.#player.playing) return;
        if (ending.kind !== "cycle") this.#player.pause();
        send({ ...this.settle(), ending });
      },
    });
    this.#saver = new Saver(session, {
      isPlaying: () => this.#player.playing,
      isBusy: () => session.scheduler.jobs.some(isForeground),
      // The page must have heard of a document before it gets a part of its save.
      wrote: (savePart) => send({ ...this.#reporter.take(), savePart }),
    });
    session.onEvents = (events) => this.#takeIn(events);
    session.scheduler.onProgress = () => this.#showProgress();
    void warmUp(session);
  }

  /** Asks for a picture and a save, and gives the report, which must be sent. */
  settle(): Report {
    const report = this.#reporter.take();
    this.#frames.request(this.#isBusy ? Patience.interaction : Patience.none);
    this.#saver.within(this.#player.playing ? SAVE_WHILE_PLAYING_MS : PROGRAM_QUIET_MS);
    return report;
  }

  apply(command: Command): Promise<BoardEvent[]> {
    if (movesInTime(command)) this.#player.pause();
    if (typeof command === "object" && "setTheme" in command) this.#painter.theme = command.setTheme;
    return this.#session.apply(command);
  }

  query(query: Query): Promise<unknown> {
    return this.#session.afterReplay(() => this.#session.query(query));
  }

  run(request: TaskRequest, signal?: AbortSignal): Promise<unknown> {
    return this.#session.run(request, signal);
  }

  runInPool(...call: Parameters<Sidework["runInPool"]>): Promise<unknown> {
    return this.#sidework.runInPool(...call);
  }

  inspect(...call: Parameters<Sidework["inspect"]>): Promise<unknown> {
    return this.#sidework.inspect(...call);
  }

  populations(...call: Parameters<Sidework["populations"]>): ReturnType<Sidework["populations"]> {
    return this.#sidework.populations(...call);
  }

  /** A signal cannot cross inside the options, which are the last parameter, so it comes beside them. */
  async board(method: keyof Board, parameters: unknown[], signal?: AbortSignal): Promise<unknown> {
    if (signal) Object.assign(parameters.at(-1) as object, { signal });
    if (method === "load" || method === "step" || method === "openWorld") {
      this.#player.pause();
      this.#frames.withdraw();
    }
    const result = await invoke(this.#board, method, parameters);
    if (method === "load") this.#frames.hold(PROGRAM_QUIET_MS);
    return result;
  }

  film(method: keyof Film, parameters: unknown[]): unknown {
    return invoke(this.#film, method, parameters);
  }

  /** Takes the place of a load under way. Until it ends, the board goes on as it was. */
  load(load: Load): Promise<BoardEvent[]> {
    this.#session.scheduler.stop(({ kind }) => kind === "load");
    return this.#session.load(load);
  }

  /** Waits for the steps before it, so that quick presses add up. */
  async step(generations: string): Promise<void> {
    await this.#session.scheduler.inTurn(() => this.apply({ step: { generations, continues: false } }));
    this.#hasRun = true;
  }

  async goTo(generation: string, continues: boolean): Promise<void> {
    this.pause();
    await this.apply({ goTo: { generation, continues } });
    this.#hasRun = true;
  }

  play(): void {
    this.#stopTravel();
    this.#settling.begin(this.#session.query("summary"));
    this.#player.play();
    // At top speed, the steps are no commands.
    this.#reporter.note([{ kind: "moved" }]);
  }

  /** Stops play and any journey. */
  pause(): void {
    this.#player.pause();
    this.#stopTravel();
  }

  cancel(id: number): void {
    const job = this.#session.scheduler.jobs.find((job) => job.id === id);
    if (job && isForeground(job)) this.#session.scheduler.dropWaiting();
    this.#session.scheduler.stop((other) => other === job);
  }

  /** Resolves once every part of the saves so far has been sent. */
  flush(): Promise<void> {
    return this.#saver.flush();
  }

  /** The pixels of a region, without the canvas's fading. */
  picture(region: Region): Promise<Uint8ClampedArray<ArrayBuffer>> {
    return this.#session.afterReplay(() => this.#session.core.draw(region).slice());
  }

  /** For the benchmark. */
  measure(method: "timeEngine" | "timeBoard" | "timeKernel", generations: number): number {
    return this.#session.core[method](generations);
  }

  configure(algorithm: Algorithm, mebibytes: number): void {
    this.#sidework.configure(algorithm, mebibytes);
  }

  setSpeed(speed: number): void {
    this.#player.speed = speed;
  }

  /** Damps flashing, for people who ask for reduced motion. */
  setCalm(isCalm: boolean): void {
    this.#isCalm = isCalm;
  }

  /** Shows these in place of the board’s own, while one of them is being dragged. */
  showLabels(labels: Label[] | null): void {
    this.#draggedLabels = labels;
  }

  setScreen(screen: Screen): Promise<void> {
    this.#framer.setScreen(screen);
    return this.#session.afterReplay(() => this.#framer.followLayout());
  }

  holdView(isHeld: boolean): Promise<void> {
    this.#framer.hold(isHeld);
    return this.#session.afterReplay(() => this.#framer.followLayout());
  }

  setCamera(camera: Camera, count: number, glides: boolean): void {
    this.#framer.set(camera, glides ? GLIDE_MS.byHand : 0);
    this.#camerasReceived = count;
  }

  setFollowing(isFollowing: boolean): void {
    this.#framer.isFollowing = isFollowing;
  }

  /** Only the name, for links and saves. The colours come as a theme. */
  setLook(look: string): void {
    this.#framer.setLook(look);
  }

  fit(): Promise<void> {
    return this.#session.afterReplay(() => this.#framer.fit(GLIDE_MS.byHand));
  }

  show(area: Area, closestZoom: number): Promise<void> {
    return this.#session.afterReplay(() => this.#framer.fit(0, area, closestZoom));
  }

  /** Fits the view only if it shows nothing useful of the pattern. */
  fitIfLost(): Promise<void> {
    return this.#session.afterReplay(() => {
      if (this.#framer.isLost()) this.#framer.fit();
    });
  }

  get #isBusy(): boolean {
    return this.#player.playing || this.#session.scheduler.jobs.some(isForeground);
  }

  #stopTravel(): void {
    if (this.#session.scheduler.jobs.some(({ kind }) => kind === "travel")) this.#session.scheduler.dropWaiting();
    this.#session.stopTravel();
  }

  #takeIn(events: BoardEvent[]): void {
    this.#reporter.note(events);
    for (const event of events) {
      if (event.kind !== "moved") this.#settling.forget();
      if (event.kind !== "opened") this.#framer.noteWork();
      if (event.kind === "edited" && this.#player.playing) this.#framer.keepStill();
      if (event.kind !== "opened" || event.cause === "overflow") continue;
      this.#player.pause();
      if (event.framing) this.#framer.adopt(event.framing);
      else if (event.cause === "clear" || event.cause === "practice") this.#framer.set(this.#framer.camera);
      else this.#framer.begin(event.playback);
    }
    if (events.some(({ kind }) => kind === "edited" || kind === "reverted" || kind === "annotated")) this.#saver.now();
  }

  #paint(): void {
    if (this.#session.isReplaying) return;
    const report = this.#reporter.take();
    const { setup, summary } = this.#reporter;
    const { playing, speed } = this.#player;
    const steadiness = playing && speed > FRAME_RATE ? "leaping" : "steady";
    const cellsLie = this.#framer.watch(setup, this.#hasRun ? steadiness : "none");
    this.#hasRun = false;
    send({ ...report, state: { ...report.state, cellsLie } });
    const labels = this.#draggedLabels ?? setup.labels;
    const isMoving = this.#painter.paint(this.#framer.viewport(setup), summary.generation, labels, this.#manner());
    if (isMoving) this.#frames.request(Patience.motion);
    // Under a rule with birth on 0, an empty board stands for a full one in turn.
    if (playing && !setup.b0) this.#settling.look(summary);
  }

  #manner(): Manner {
    if (this.#isCalm) return { glideMs: 0, easeMs: 0, fades: this.#isBusy };
    const { playing, speed } = this.#player;
    const eases = !this.#reporter.setup.isWorld && !(playing && speed > FASTEST_EASED);
    const easeMs = playing ? Math.min(EASE_MS, 800 / speed) : EASE_MS;
    return { glideMs: this.#framer.glideMs, easeMs: eases ? easeMs : 0, fades: false };
  }

  #showProgress(): void {
    this.#reporter.showProgress();
    const job = this.#session.scheduler.jobs.find(isForeground);
    if (job && job !== this.#foreground && !this.#player.playing) this.#frames.withdraw();
    this.#foreground = job;
    if (job?.kind !== "travel" || performance.now() - job.startedAt < JOB_PICTURE_MS) return;
    this.#frames.request(Patience.job);
    this.#saver.within(SAVE_WHILE_PLAYING_MS);
  }
}
