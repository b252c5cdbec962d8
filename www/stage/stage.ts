// A live board: the canvas, its view and its worker. The page and the element each put their own controls around it.
import type {
  Event as BoardEvent,
  Command,
  Load,
  Query,
  Rect,
  SavePart,
  Request as TaskRequest,
  Theme,
} from "../generated/vivarium.js";
import type { Abortable, Board } from "../runtime/board.ts";
import type { AnswerTo, OutputOf } from "../runtime/calls.ts";
import type { ErrandName, InputOf, ResultOf } from "../runtime/errands.ts";
import { errorOf } from "../runtime/fault.ts";
import { FRAME_RATE, SPEEDS, stopOf } from "../runtime/speeds.ts";
import { type Area, type Camera, HOME, type Point, type Screen, Viewport, ZOOM } from "../runtime/viewport.ts";
import { currentCatalogue } from "../text/index.ts";
import { h } from "../ui/dom.ts";
import { darkScheme, reducedMotion, themeOf } from "../ui/theme.ts";
import type { Film } from "../worker/film.ts";
import type { Host } from "../worker/host.ts";
import type { Ending, Report } from "../worker/protocol.ts";
import { Channel } from "./channel.ts";
import { Connection, type Launcher, remote } from "./connection.ts";
import { drawTool } from "./draw-tool.ts";
import { isLook, type Look } from "./looks.ts";
import { type State, type Tools, USUAL_TOOLS } from "./state.ts";
import type { Tool } from "./tools.ts";

/** About a 4K screen. Beyond it, a frame is painted coarser and stretched. */
const MOST_PIXELS = 9e6;
/** In doublings. Smaller steps come from a pinch, which is smooth already. */
const SMALLEST_GLIDE = 0.2;

export class Stage {
  readonly overlay = h("div", { className: "overlay" });
  canvas = h("canvas", { tabIndex: 0, role: "application" });
  readonly element = h("div", { className: "stage" }, this.canvas, this.overlay);

  readonly host = remote<Host>((method, parameters) => this.#call(method, parameters));
  readonly film = remote<Film>((method, parameters) => this.#call("film", [method, parameters]));
  readonly board: Board = remote<Board>((method, parameters) => {
    const options = parameters.at(-1) as Abortable | undefined;
    if (!options?.signal) return this.#call("board", [method, parameters]);
    return this.#call("board", [method, parameters.with(-1, { ...options, signal: undefined }), options.signal]);
  });

  /** Complete once `start` has finished. */
  state = { ...USUAL_TOOLS, following: true, look: "plain" } as State;
  viewport = new Viewport(HOME, this.#measure(), "square");
  readonly drawTool: Tool = drawTool(this);
  tool = this.drawTool;
  /** The cell that the pointer was last on. */
  pointedAt: Point | undefined;
  /** Whether a link or a save brings its own look along. */
  adoptsLooks = true;

  readonly changed = new Channel();
  /** Told once the state is up to date, and before `changed`. */
  readonly happened = new Channel<BoardEvent>();
  readonly saved = new Channel<SavePart>();
  readonly toolsChanged = new Channel();
  readonly moved = new Channel();
  readonly hovered = new Channel<Point | undefined>();
  readonly toolChanged = new Channel();
  /** Something went wrong that no call was waiting for, such as play reaching the memory limit. */
  readonly troubled = new Channel<Error>();
  /** Play has come to rest, or fallen into a cycle. */
  readonly ended = new Channel<Ending>();
  /** Why a press moved the view instead of working the tool. */
  readonly advised = new Channel<string>();
  /** The worker is gone. `start` makes another, with an empty board. */
  readonly died = new Channel<Error>();

  #connection: Connection | undefined;
  #life = new AbortController();
  #camerasSent = 0;
  /** What the view was last fitted to, until it is moved by hand. */
  #framed: Area | undefined;

  /** `freeArea` marks the part of the board that no control covers. */
  constructor(
    private readonly launcher: Launcher,
    private readonly freeArea?: Element,
  ) {
    this.use(this.drawTool);
  }

  async start(): Promise<void> {
    if (this.#connection) this.#renewCanvas();
    this.stop();
    this.#life = new AbortController();
    const listener = { heard: (report: Report) => this.#hear(report), died: (reason: Error) => this.died.tell(reason) };
    this.#see(this.viewport.camera, this.#measure());
    this.#connection = new Connection(this.launcher, this.canvas, this.viewport.screen, listener);
    this.#watchSurroundings(this.#life.signal);
    this.moveTo(this.viewport.camera, this.#framed);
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

  /** The page that links point to. */
  get address(): string {
    return this.launcher.address;
  }

  get theme(): Theme {
    return themeOf(this.element);
  }

  /** Changes the board. The state, the picture and the save follow by themselves. */
  apply(command: Command): Promise<BoardEvent[]> {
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
    if (autostarts) await this.host.play();
    return events;
  }

  /** Runs a task beside the board. */
  run<Asked extends TaskRequest>(request: Asked, signal?: AbortSignal): Promise<OutputOf<Asked>> {
    return this.host.run(request, signal) as Promise<OutputOf<Asked>>;
  }

  /** Has the pool do something that starts from bytes. */
  errand<Name extends ErrandName>(name: Name, input: InputOf<Name>, signal?: AbortSignal): Promise<ResultOf<Name>> {
    return this.host.errand(name, input, signal) as Promise<ResultOf<Name>>;
  }

  /** Has the pool look at an area, or at the whole board. */
  inspect<Name extends "identify" | "census">(name: Name, area: Rect | null, signal?: AbortSignal) {
    return this.host.inspect(name, area, signal) as Promise<ResultOf<Name>>;
  }

  async returnToStart(): Promise<void> {
    await Promise.all([this.host.pause(), this.apply("returnToStart"), this.host.fitIfLost()]);
  }

  use(tool: Tool): void {
    this.tool.hover?.(undefined);
    this.tool = tool;
    this.element.style.cursor = tool.cursor ?? "crosshair";
    this.toolChanged.tell();
  }

  hover(cell: Point | undefined): void {
    this.pointedAt = cell ?? this.pointedAt;
    this.tool.hover?.(cell);
    this.hovered.tell(cell);
  }

  togglePlay(): Promise<void> {
    return this.state.playing ? this.host.pause() : this.host.play();
  }

  setTools(tools: Partial<Tools>): void {
    this.#update(tools);
    if (tools.speed !== undefined) this.#tell(this.host.setSpeed(tools.speed));
    this.toolsChanged.tell();
  }

  setSpeed(speed: number): void {
    this.setTools({ speed });
  }

  /** Moves this many stops along the speed control. */
  shiftSpeed(stops: number): void {
    this.setSpeed(SPEEDS[stopOf(this.state.speed) + stops] ?? this.state.speed);
  }

  setFollowing(following: boolean): void {
    this.#update({ following });
    this.#tell(this.host.setFollowing(following));
  }

  setLook(look: Look): void {
    this.element.dataset.look = look;
    this.#update({ look });
    if (this.#connection) this.#tell(Promise.all([this.host.setLook(look), this.adapt()]));
  }

  /** Shows the whole pattern, and keeps it in view from then on. */
  fit(): Promise<void> {
    this.setFollowing(true);
    return this.host.fit();
  }

  /** If it `glides`, only the picture takes time to arrive. */
  moveTo(camera: Camera, framed?: Area, glides = false): void {
    this.#framed = framed;
    this.#see(camera, this.viewport.screen);
    this.#tell(this.host.setCamera(camera, ++this.#camerasSent, glides));
  }

  /** Moves the board by CSS pixels. Moving it by hand ends following. */
  panBy(x: number, y: number): void {
    if (this.state.following) this.setFollowing(false);
    this.moveTo(this.viewport.moved({ x: 0, y: 0 }, { x, y }));
  }

  /** Doubles the size of cells this many times. */
  zoomBy(doublings: number, around = this.viewport.middle): void {
    this.moveTo(
      this.viewport.moved(around, around, this.viewport.camera.zoom + doublings),
      undefined,
      Math.abs(doublings) >= SMALLEST_GLIDE,
    );
  }

  /** Takes in a change of layout at once. */
  resize(): Promise<void> {
    const [before, screen] = [this.viewport.screen, this.#measure()];
    this.#see(this.viewport.camera, screen);
    const isSameSize = (["width", "height", "ratio"] as const).every((key) => screen[key] === before[key]);
    return isSameSize ? this.host.setFreeArea(screen.free) : this.host.setScreen(screen);
  }

  /** Takes in a large change of layout. A fitted view is fitted again, and any other keeps its middle. */
  reframe(): void {
    const { middle, screen } = this.viewport;
    this.#tell(this.resize());
    const { viewport } = this;
    // The camera looks at the middle of the whole screen, which may have moved as well.
    const shift = (side: "width" | "height") =>
      (viewport.screen[side] / viewport.screen.ratio - screen[side] / screen.ratio) / 2;
    const from = { x: middle.x + shift("width"), y: middle.y + shift("height") };
    const closest = Math.max(viewport.camera.zoom, ZOOM.fitted);
    this.moveTo(
      this.#framed ? viewport.fitted(this.#framed, closest) : viewport.moved(from, viewport.middle),
      this.#framed,
    );
  }

  /** Takes in the colours and the wish for less motion. */
  adapt(): Promise<unknown> {
    return Promise.all([this.apply({ setTheme: this.theme }), this.host.setCalm(reducedMotion().matches)]);
  }

  #call(method: string, parameters: unknown[]): Promise<unknown> {
    return (this.#connection as Connection).call(method, parameters);
  }

  /** For calls that fail only if the worker dies, which is reported anyway. */
  #tell(call: Promise<unknown>): void {
    call.catch(() => {});
  }

  #hear({ state, events, view, savePart, ending, trouble }: Report): void {
    if (state) this.#update(state, events);
    if (savePart) this.saved.tell(savePart);
    if (ending) this.ended.tell(ending);
    if (trouble) this.troubled.tell(errorOf(trouble));
    if (view?.after !== this.#camerasSent) return;
    this.#framed = view.framed;
    this.#see(view.camera, this.viewport.screen);
  }

  #update(changes: Partial<State>, events: BoardEvent[] = []): void {
    // This tells of a change too, which must not show the new board before its event does.
    for (const event of events) if (event.kind === "opened") this.#takeUp(event.framing?.look);
    this.state = { ...this.state, ...changes };
    if (this.state.drawState >= this.state.states) this.state.drawState = 1;
    if ((this.state.lattice ?? "square") !== this.viewport.lattice)
      this.#see(this.viewport.camera, this.viewport.screen);
    for (const event of events) this.happened.tell(event);
    this.changed.tell();
  }

  /** A new board is followed again, and may bring a look. */
  #takeUp(look: string | undefined): void {
    if (!this.state.following) this.setFollowing(true);
    if (this.adoptsLooks && isLook(look) && look !== this.state.look) this.setLook(look);
  }

  #see(camera: Camera, screen: Screen): void {
    this.viewport = new Viewport(camera, screen, this.state.lattice ?? "square");
    this.moved.tell();
  }

  #measure(): Screen {
    const whole = this.element.getBoundingClientRect();
    const { left, top, width, height } = this.freeArea?.getBoundingClientRect() ?? whole;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (whole.width * whole.height)));
    const pixels = (length: number) => Math.max(Math.round(length * ratio), 1);
    const free = { left: left - whole.left, top: top - whole.top, width, height };
    return { width: pixels(whole.width), height: pixels(whole.height), ratio, free };
  }

  #watchSurroundings(signal: AbortSignal): void {
    // Only a new width counts as large: a phone's keyboard and address bar change the height all the time.
    const resize = () =>
      this.#measure().width === this.viewport.screen.width ? this.#tell(this.resize()) : this.reframe();
    const observer = new ResizeObserver(resize);
    observer.observe(this.element);
    if (this.freeArea) observer.observe(this.freeArea);
    signal.addEventListener("abort", () => observer.disconnect());
    // Moving the window to another screen can change the pixel ratio and nothing else.
    const watchRatio = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", resize, { signal, once: true });
      query.addEventListener("change", watchRatio, { signal, once: true });
    };
    watchRatio();
    for (const query of [darkScheme(), reducedMotion()]) {
      query.addEventListener("change", () => this.#tell(this.adapt()), { signal });
    }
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
