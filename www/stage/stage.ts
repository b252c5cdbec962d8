// A live board: the canvas, its view and its worker. The page and the element each put their own controls around it.
import type { Board } from "../core/board.ts";
import { SPEEDS, stopOf, USUAL_SPEED } from "../core/speeds.ts";
import { type Camera, HOME, type Point, type Screen, Viewport } from "../core/viewport.ts";
import type { Bounds, Core, Setup, Summary } from "../generated/vivarium.js";
import { h } from "../ui/dom.ts";
import type { Host } from "../worker/host.ts";
import { type Activity, errorOf, type Report } from "../worker/protocol.ts";
import type { Studio } from "../worker/studio.ts";
import { Channel } from "./channel.ts";
import { Connection, type Launcher, remote } from "./connection.ts";
import { darkScheme, reducedMotion, themeOf } from "./theme.ts";
import { drawTool, type Tool } from "./tools.ts";

export interface State extends Summary, Setup, Activity {
  /** Generations a second; infinite for as fast as possible. */
  speed: number;
  /** Whether the view keeps the pattern in sight. */
  following: boolean;
}

/** About a 4K screen. Beyond it, a frame is painted coarser and stretched. */
const MOST_PIXELS = 9e6;

export class Stage {
  readonly overlay = h("div", { className: "overlay" });
  canvas = h("canvas", { tabIndex: 0, role: "application" });
  readonly element = h("div", { className: "stage" }, this.canvas, this.overlay);

  readonly host = remote<Host>((method, parameters) => this.#call(method, parameters));
  readonly core = remote<Core>(async (method, parameters) => {
    const { revision } = this.state;
    const result = await this.#call("core", [method, parameters]);
    if (this.state.revision !== revision) this.edited.tell();
    return result;
  });
  readonly studio = remote<Studio>((method, parameters) => this.#call("studio", [method, parameters]));
  readonly board: Board = remote<Board>((method, parameters) => this.#call("board", [method, parameters]));

  /** Complete once `start` has finished. */
  state = { speed: USUAL_SPEED, following: false } as State;
  viewport = new Viewport(HOME, this.#measure(), false);
  /** The state that the Draw tool paints. */
  drawState = 1;
  readonly drawTool = drawTool(this);
  tool = this.drawTool;

  readonly changed = new Channel();
  /** The board was changed by hand, as opposed to opened or stepped. */
  readonly edited = new Channel();
  readonly moved = new Channel();
  readonly hovered = new Channel<Point | undefined>();
  readonly toolChanged = new Channel();
  /** Something went wrong that no call was waiting for, such as play reaching the memory limit. */
  readonly troubled = new Channel<Error>();
  /** Why a press moved the view instead of working the tool. */
  readonly advised = new Channel<string>();
  /** The worker is gone. `start` makes another, with an empty board. */
  readonly died = new Channel<Error>();

  #connection: Connection | undefined;
  #life = new AbortController();
  #camerasSent = 0;
  /** What the view was last fitted to, until it is moved by hand. */
  #framed: Bounds | undefined;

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
    this.#look(this.viewport.camera, this.#measure());
    this.#connection = new Connection(this.launcher, this.canvas, this.viewport.screen, listener);
    this.#watchSurroundings(this.#life.signal);
    this.moveTo(this.viewport.camera, this.#framed);
    await Promise.all([
      this.adapt(),
      this.host.setSpeed(this.state.speed),
      this.host.setFollowing(this.state.following),
    ]);
  }

  stop(): void {
    this.#life.abort();
    this.#connection?.close();
  }

  use(tool: Tool): void {
    this.tool.hover?.(undefined);
    this.tool = tool;
    this.element.style.cursor = tool.cursor ?? "crosshair";
    this.toolChanged.tell();
  }

  hover(cell: Point | undefined): void {
    this.tool.hover?.(cell);
    this.hovered.tell(cell);
  }

  togglePlay(): Promise<void> {
    return this.state.playing ? this.host.pause() : this.host.play();
  }

  setSpeed(speed: number): void {
    this.#update({ speed });
    this.#tell(this.host.setSpeed(speed));
  }

  /** Moves this many stops along the speed control. */
  shiftSpeed(stops: number): void {
    this.setSpeed(SPEEDS[stopOf(this.state.speed) + stops] ?? this.state.speed);
  }

  setFollowing(following: boolean): void {
    this.#update({ following });
    this.#tell(this.host.setFollowing(following));
  }

  moveTo(camera: Camera, framed?: Bounds): void {
    this.#framed = framed;
    this.#look(camera, this.viewport.screen);
    this.#tell(this.host.setCamera(camera, ++this.#camerasSent));
  }

  /** Moves the board by CSS pixels. Moving it by hand ends following. */
  panBy(x: number, y: number): void {
    if (this.state.following) this.setFollowing(false);
    this.moveTo(this.viewport.moved({ x: 0, y: 0 }, { x, y }));
  }

  /** Doubles the size of cells this many times. */
  zoomBy(doublings: number, around = this.viewport.middle): void {
    this.moveTo(this.viewport.moved(around, around, this.viewport.camera.zoom + doublings));
  }

  /** Takes in a change of layout at once. */
  resize(): Promise<void> {
    const [before, screen] = [this.viewport.screen, this.#measure()];
    this.#look(this.viewport.camera, screen);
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
    this.moveTo(this.#framed ? viewport.fitted(this.#framed) : viewport.moved(from, viewport.middle), this.#framed);
  }

  /** Takes in the colours and the wish for less motion. */
  adapt(): Promise<unknown> {
    return Promise.all([this.core.setTheme(themeOf(this.element)), this.host.setCalm(reducedMotion().matches)]);
  }

  #call(method: string, parameters: unknown[]): Promise<unknown> {
    return (this.#connection as Connection).call(method, parameters);
  }

  /** For calls that fail only if the worker dies, which is reported anyway. */
  #tell(call: Promise<unknown>): void {
    call.catch(() => {});
  }

  #hear({ state, view, trouble }: Report): void {
    if (state) this.#update(state);
    if (trouble) this.troubled.tell(errorOf(trouble));
    if (view?.after !== this.#camerasSent) return;
    this.#framed = view.framed;
    this.#look(view.camera, this.viewport.screen);
  }

  #update(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    if (this.drawState >= this.state.states) this.drawState = 1;
    if (Boolean(this.state.hexagonal) !== this.viewport.hexagonal)
      this.#look(this.viewport.camera, this.viewport.screen);
    this.changed.tell();
  }

  #look(camera: Camera, screen: Screen): void {
    this.viewport = new Viewport(camera, screen, Boolean(this.state.hexagonal));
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
