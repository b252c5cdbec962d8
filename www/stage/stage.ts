// A live board: the canvas, its view and its worker. The page and the element each put their own controls around it.
import { batch, signal } from "@preact/signals";
import type {
  Event as BoardEvent,
  Command,
  Load,
  Query,
  SavePart,
  Request as TaskRequest,
  Theme,
} from "../generated/vivarium.js";
import type { Abortable, Board } from "../runtime/board.ts";
import { type AnswerTo, movesInTime, type OutputOf } from "../runtime/calls.ts";
import { fromPlainError } from "../runtime/plain-error.ts";
import type { InputOf, PoolJobName, ResultOf } from "../runtime/pool-jobs.ts";
import { FRAME_RATE, SPEEDS, stopOf } from "../runtime/speeds.ts";
import { type Area, type Camera, HOME, type Point, Viewport } from "../runtime/viewport.ts";
import { currentCatalogue } from "../text/index.ts";
import { reactive } from "../ui/reactive.ts";
import { darkScheme, reducedMotion, themeOf } from "../ui/theme.ts";
import type { Film } from "../worker/film.ts";
import type { Host } from "../worker/host.ts";
import type { Ending, Report } from "../worker/protocol.ts";
import { Connection, type Launcher, remote } from "./connection.ts";
import { drawTool } from "./draw-tool.ts";
import type { Driver } from "./driver.ts";
import { isLook, type Look } from "./looks.ts";
import { measureScreen, watchLayout } from "./screen.ts";
import { type State, type Tools, USUAL_TOOLS } from "./state.ts";
import type { Tool } from "./tools.ts";

/** In doublings. Smaller steps come from a pinch, which is smooth already. */
const SMALLEST_GLIDE = 0.2;

/** What happens at one moment, and so is no part of the state. */
export interface StageEvents {
  /** Told once the state is up to date, and before any view is drawn again. */
  board: BoardEvent;
  savePart: SavePart;
  /** Something went wrong that no call was waiting for, such as play reaching the memory limit. */
  trouble: Error;
  /** Play has come to rest, or fallen into a cycle. */
  ending: Ending;
  /** Why a press moved the view instead of working the tool. */
  advice: string;
  /** The worker is gone. `start` makes another, with an empty board. */
  death: Error;
}

/** For calls that fail only if the worker dies, which is reported anyway. */
function send(call: Promise<unknown>): void {
  call.catch(() => {});
}

export class Stage {
  readonly element = Object.assign(document.createElement("div"), { className: "stage" });
  canvas: HTMLCanvasElement = Object.assign(document.createElement("canvas"), { tabIndex: 0, role: "application" });
  /** Lies over the canvas, and lets the pointer through. */
  readonly overlay = Object.assign(document.createElement("div"), { className: "overlay" });

  readonly host = remote<Host>((method, parameters) => this.#call(method, parameters));
  readonly film = remote<Film>((method, parameters) => this.#call("film", [method, parameters]));
  readonly board: Board = remote<Board>((method, parameters) => {
    const options = parameters.at(-1) as Abortable | undefined;
    if (!options?.signal) return this.#call("board", [method, parameters]);
    return this.#call("board", [method, parameters.with(-1, { ...options, signal: undefined }), options.signal]);
  });

  /** Each field is a signal. It is complete once `start` has finished. */
  readonly state: Readonly<State>;
  readonly drawTool: Tool = drawTool(this);
  /** Whether a link or a save brings its own look along. */
  adoptsLooks = true;
  driver: Driver | undefined;

  readonly #change: (changes: Partial<State>) => void;
  readonly #viewport = signal(new Viewport(HOME, measureScreen(this.element), "square"));
  readonly #tool = signal(this.drawTool);
  readonly #events = new EventTarget();
  #connection: Connection | undefined;
  #life = new AbortController();
  #camerasSent = 0;
  #driverRate: number | undefined;

  /** `freeArea` is the part of the board that no control covers, which the layout decides. */
  constructor(
    private readonly launcher: Launcher,
    private readonly freeArea?: Element,
  ) {
    [this.state, this.#change] = reactive<State>({ ...USUAL_TOOLS, following: true, look: "plain" });
    this.element.append(this.canvas, this.overlay);
    this.use(this.drawTool);
  }

  async start(): Promise<void> {
    if (this.#connection) this.#renewCanvas();
    this.stop();
    this.#life = new AbortController();
    const { signal } = this.#life;
    const screen = measureScreen(this.element, this.freeArea);
    this.#see(this.viewport.camera, screen);
    this.#connection = new Connection(this.launcher, this.canvas, screen, {
      heard: (report) => this.#hear(report),
      died: (reason) => this.tell("death", reason),
    });
    watchLayout([this.element, this.freeArea ?? this.element], () => this.followLayout(), signal);
    for (const query of [darkScheme(), reducedMotion()]) {
      query.addEventListener("change", () => send(this.adapt()), { signal });
    }
    this.moveTo(this.viewport.camera);
    await Promise.all([
      this.adapt(),
      this.host.setSpeed(this.state.speed),
      this.host.setFollowing(this.state.following),
      this.host.setLook(this.state.look),
    ]);
  }

  stop(): void {
    this.#life.abort();
    this.#connection?.close();
  }

  /** Gives the way to stop listening. */
  on<Name extends keyof StageEvents>(name: Name, listener: (detail: StageEvents[Name]) => unknown): () => void {
    const hear = (event: Event) => listener((event as CustomEvent).detail);
    this.#events.addEventListener(name, hear);
    return () => this.#events.removeEventListener(name, hear);
  }

  tell<Name extends keyof StageEvents>(name: Name, detail: StageEvents[Name]): void {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** The page that links point to. */
  get address(): string {
    return this.launcher.address;
  }

  // The board

  /** Changes the board. The state, the picture and the save follow by themselves. */
  apply(command: Command): Promise<BoardEvent[]> {
    if (movesInTime(command)) this.driver?.pause();
    return this.host.apply(command);
  }

  query<Asked extends Query>(query: Asked): Promise<AnswerTo<Asked>> {
    return this.host.query(query) as Promise<AnswerTo<Asked>>;
  }

  /** Opens something for a person, at the speed that its script asks for. Tells whether the script wants it to play. */
  async open(load: Load): Promise<{ events: BoardEvent[]; autostarts: boolean }> {
    const events = await this.host.load({ translations: currentCatalogue(), ...load });
    const { rate, step, autostart } = events.find((event) => event.kind === "opened")?.playback ?? {};
    if (rate || step) this.setSpeed(Math.min(rate ?? FRAME_RATE, FRAME_RATE) * (step ?? 1));
    return { events, autostarts: Boolean(autostart) && !reducedMotion().matches };
  }

  async openAndPlay(load: Load): Promise<BoardEvent[]> {
    const { events, autostarts } = await this.open(load);
    if (autostarts) await this.play();
    return events;
  }

  /** Runs a task beside the board. */
  run<Asked extends TaskRequest>(request: Asked, signal?: AbortSignal): Promise<OutputOf<Asked>> {
    return this.host.run(request, signal) as Promise<OutputOf<Asked>>;
  }

  /** Has the pool do something that starts from bytes. */
  runInPool<Name extends PoolJobName>(name: Name, input: InputOf<Name>, signal?: AbortSignal): Promise<ResultOf<Name>> {
    return this.host.runInPool(name, input, signal) as Promise<ResultOf<Name>>;
  }

  /** Has the pool look at the selection, or at the whole board. */
  inspect<Name extends "identify" | "census">(name: Name, cells: "present" | "selection", signal?: AbortSignal) {
    return this.host.inspect(name, cells, signal) as Promise<ResultOf<Name>>;
  }

  // Time

  async play(): Promise<void> {
    return this.driver?.isInCharge ? this.driver.play() : this.host.play();
  }

  /** Stops play and any journey. */
  pause(): Promise<void> {
    this.driver?.pause();
    return this.host.pause();
  }

  /** The worker does not know that a driver is playing. Its rate is in generations a second, and undefined when it ends. */
  showDriverRate(rate: number | undefined): void {
    if (rate === this.#driverRate) return;
    this.#driverRate = rate;
    this.#change({ playing: rate !== undefined, rate: rate ?? 0 });
  }

  togglePlay(): Promise<void> {
    return this.state.playing ? this.pause() : this.play();
  }

  /** Negative goes back. */
  step(generations: number | bigint = 1): Promise<void> {
    if (Number(generations) === 1 && this.driver?.isInCharge) return this.driver.step();
    this.driver?.pause();
    return this.host.step(String(generations));
  }

  /** Replaces a journey under way, which then rejects as cancelled. `continues` joins the last step of Undo. */
  goTo(generation: string | bigint, continues = false): Promise<void> {
    this.driver?.pause();
    return this.host.goTo(String(generation), continues);
  }

  async returnToStart(): Promise<void> {
    await Promise.all([this.pause(), this.apply("returnToStart"), this.host.fitIfLost()]);
  }

  setSpeed(speed: number): void {
    this.setTools({ speed });
  }

  /** Moves this many stops along the speed control. */
  shiftSpeed(stops: number): void {
    this.setSpeed(SPEEDS[stopOf(this.state.speed) + stops] ?? this.state.speed);
  }

  // Tools

  /** What a press on the board does. It is a signal. */
  get tool(): Tool {
    return this.#tool.value;
  }

  use(tool: Tool): void {
    this.#tool.peek().hover?.(undefined);
    this.#tool.value = tool;
    this.element.style.cursor = tool.cursor ?? "crosshair";
  }

  /** Goes back to Draw, if this tool is in use. */
  leave(tool: Tool): void {
    if (this.#tool.peek() === tool) this.use(this.drawTool);
  }

  hover(cell: Point | undefined): void {
    this.#change({ hovered: cell, pointedAt: cell ?? this.state.pointedAt });
    this.tool.hover?.(cell);
  }

  /** While a tool is pressed on the board, the view does not move by itself. */
  holdView(isHeld: boolean): void {
    send(this.host.holdView(isHeld));
  }

  setTools(tools: Partial<Tools>): void {
    this.#update(tools);
    if (tools.speed !== undefined) send(this.host.setSpeed(tools.speed));
  }

  // The look

  get theme(): Theme {
    return themeOf(this.element);
  }

  setLook(look: Look): void {
    this.element.dataset.look = look;
    this.#update({ look });
    if (this.#connection) send(Promise.all([this.host.setLook(look), this.adapt()]));
  }

  /** Takes in the colours and the wish for less motion. */
  adapt(): Promise<unknown> {
    return Promise.all([this.apply({ setTheme: this.theme }), this.host.setCalm(reducedMotion().matches)]);
  }

  // The view. The worker's Framer moves it wherever that depends on the cells or on the layout.

  /** Between cells and pixels. It is a signal. */
  get viewport(): Viewport {
    return this.#viewport.value;
  }

  setFollowing(following: boolean): void {
    this.#update({ following });
    send(this.host.setFollowing(following));
  }

  /** Shows the whole pattern, and keeps it in view from then on. */
  fit(): Promise<void> {
    this.setFollowing(true);
    return this.host.fit();
  }

  /** Shows these cells, at most `largestCell` CSS pixels wide, and again whenever the layout changes. */
  show(area: Area, largestCell: number): Promise<void> {
    return this.host.show(area, Math.log2(largestCell));
  }

  /** If it `glides`, only the picture takes time to arrive. */
  moveTo(camera: Camera, glides = false): void {
    this.#see(camera, this.#viewport.peek().screen);
    this.#camerasSent++;
    send(this.host.setCamera(camera, this.#camerasSent, glides));
  }

  /** Moves the board by CSS pixels. Moving it by hand ends following. */
  panBy(x: number, y: number): void {
    if (this.state.following) this.setFollowing(false);
    this.moveTo(this.viewport.moved({ x: 0, y: 0 }, { x, y }));
  }

  /** Doubles the size of cells this many times. */
  zoomBy(doublings: number, around = this.viewport.middle): void {
    const camera = this.viewport.moved(around, around, this.viewport.camera.zoom + doublings);
    this.moveTo(camera, Math.abs(doublings) >= SMALLEST_GLIDE);
  }

  /** Takes in the layout as it is now. An observer calls this, so only the start needs to, to be ahead of that. */
  followLayout(): void {
    const screen = measureScreen(this.element, this.freeArea);
    this.#see(this.#viewport.peek().camera, screen);
    send(this.host.setScreen(screen));
  }

  #call(method: string, parameters: unknown[]): Promise<unknown> {
    return (this.#connection as Connection).call(method, parameters);
  }

  #hear({ state, events, view, savePart, ending, trouble }: Report): void {
    if (state) this.#update(state, events);
    if (savePart) this.tell("savePart", savePart);
    if (ending) this.tell("ending", ending);
    if (trouble) this.tell("trouble", fromPlainError(trouble));
    if (view?.after === this.#camerasSent) this.#see(view.camera, this.viewport.screen);
  }

  #update(changes: Partial<State>, events: BoardEvent[] = []): void {
    batch(() => {
      for (const event of events) if (event.kind === "opened") this.#takeUp(event.framing?.look);
      this.#change(changes);
      if (this.#driverRate !== undefined) this.#change({ playing: true, rate: this.#driverRate });
      if (this.state.drawState >= this.state.states) this.#change({ drawState: 1 });
      if (changes.lattice) this.#see(this.viewport.camera, this.viewport.screen);
      for (const event of events) this.tell("board", event);
    });
  }

  /** A new board is followed again, and may bring a look. */
  #takeUp(look: string | undefined): void {
    if (!this.state.following) this.setFollowing(true);
    if (this.adoptsLooks && isLook(look) && look !== this.state.look) this.setLook(look);
  }

  #see(camera: Camera, screen: Viewport["screen"]): void {
    this.#viewport.value = new Viewport(camera, screen, this.state.lattice ?? "square", this.state.isWorld);
  }

  /** A canvas can be given to a worker only once. */
  #renewCanvas(): void {
    const fresh = this.canvas.cloneNode() as HTMLCanvasElement;
    const hadFocus = this.canvas.matches(":focus");
    this.canvas.replaceWith(fresh);
    this.canvas = fresh;
    if (hadFocus) fresh.focus();
  }
}
