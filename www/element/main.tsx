// <vivarium-board>: a live board in any page. Each has a worker of its own, started when it is first seen or called.

import { computed } from "@preact/signals";
import { render } from "preact";
import type { Board } from "../runtime/board.ts";
import { isCancellation } from "../runtime/scheduler.ts";
import { USUAL_SPEED } from "../runtime/speeds.ts";
import { Cursor } from "../stage/cursor.ts";
import { isLook, LOOKS } from "../stage/looks.ts";
import { watchPointers } from "../stage/pointers.ts";
import { Stage } from "../stage/stage.ts";
import { ELEMENT_NEEDS, usualMemoryLimit, whyUnsupported } from "../stage/support.ts";
import { panTool } from "../stage/tools.ts";
import { explain, failure, t } from "../text/index.ts";
import { reactive } from "../ui/reactive.ts";
import { reducedMotion, watchTheme } from "../ui/theme.ts";
import styles from "./element.css?inline";
import { watchKeys } from "./keys.ts";
import { launcherFor, sitePage, speak } from "./launcher.ts";
import { Original } from "./original.ts";
import { schemeFollower } from "./scheme.ts";
import { openSource, SOURCE_ATTRIBUTES } from "./source.ts";
import type { VivariumBoardElement } from "./types.ts";
import { type Figure, View, type ViewState } from "./view.tsx";

/** The text inside an element is not there until the parser has passed it. */
const parsed = new Promise((settle) =>
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", settle) : settle(undefined),
);

class VivariumBoard extends HTMLElement implements VivariumBoardElement {
  static observedAttributes = [
    ...SOURCE_ATTRIBUTES,
    "controls",
    "speed",
    "look",
    "loop",
    "readonly",
    "chart",
    "sliders",
  ];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #container = Object.assign(document.createElement("div"), { className: "filling" });
  readonly #view: ViewState;
  readonly #changeView: (changes: Partial<ViewState>) => void;
  readonly #sight = new IntersectionObserver((sightings) => this.#see(sightings[sightings.length - 1].isIntersecting));
  #followScheme = () => {};
  readonly #original = new Original();
  #stage: Stage | undefined;
  /** Settles when the worker runs and the source has been opened. Undefined while there is no worker. */
  #ready: Promise<Stage> | undefined;
  /** What was on the board when the element left the page. */
  #parked: Promise<Uint8Array | undefined> | undefined;
  #isSeen = false;
  /** It would be playing if it were on the screen. */
  #isResting = false;
  #isReopening = false;

  constructor() {
    super();
    [this.#view, this.#changeView] = reactive<ViewState>({ sliders: [] });
    this.#root.append(this.#container);
    render(<View state={this.#view} />, this.#container);
    // Safari before 16.4 cannot make a stylesheet, and must still get as far as saying that it is too old.
    if (!("replaceSync" in CSSStyleSheet.prototype)) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#root.adoptedStyleSheets = [sheet];
    this.#followScheme = schemeFollower(this.#root, sheet, () => this.#recolour());
  }

  load: Board["load"] = (source, options) => this.#author((board) => board.load(source, options));
  step: Board["step"] = (generations, options) => this.#change((board) => board.step(generations, options));
  openWorld: Board["openWorld"] = (name, options) => this.#author((board) => board.openWorld(name, options));
  status: Board["status"] = async () => (await this.#wake()).board.status();
  export: Board["export"] = async (format) => (await this.#wake()).board.export(format);
  link: Board["link"] = async () => (await this.#wake()).board.link();
  identify: Board["identify"] = async (options) => (await this.#wake()).board.identify(options);

  connectedCallback(): void {
    this.#sight.observe(this);
    this.#recolour();
  }

  /** Frees the worker, unless the element is only being moved. */
  async disconnectedCallback(): Promise<void> {
    const ready = this.#ready;
    const stage = await ready?.catch(() => undefined);
    if (this.isConnected || ready !== this.#ready) return;
    this.#sight.unobserve(this);
    this.#isSeen = false;
    if (!stage) return;
    this.#ready = undefined;
    this.#isResting ||= stage.state.playing;
    this.#parked = stage
      .run({ pack: "whole" })
      .catch(() => undefined)
      .finally(() => stage.stop());
  }

  attributeChangedCallback(name: string): void {
    this.#changeView({
      hasControls: this.#isOn("controls"),
      hasChart: this.#isOn("chart"),
      sliders: this.getAttribute("sliders")?.match(/\S+/g) ?? [],
      loops: this.hasAttribute("loop"),
    });
    if (this.#stage && this.#view.hasStarted) this.#applyAttribute(name, this.#stage);
    if (!SOURCE_ATTRIBUTES.includes(name)) return;
    this.#parked = undefined;
    if (!this.#ready || this.#isReopening) return;
    // Several attributes may change together.
    this.#isReopening = true;
    this.#ready = this.#ready.then(async (stage) => {
      this.#isReopening = false;
      await this.#open(stage);
      return stage;
    });
  }

  async #change<Result>(action: (board: Board) => Promise<Result>): Promise<Result> {
    const { board } = await this.#wake();
    this.#isResting = false;
    const result = await action(board);
    this.#changeView({ problem: "" });
    return result;
  }

  async #author<Result>(open: (board: Board) => Promise<Result>): Promise<Result> {
    const result = await this.#change(open);
    this.#original.keep(await this.#wake());
    return result;
  }

  /** Starts again once the loop's generation is reached, or play has stopped short of it. */
  async #loop(stage: Stage, hasStopped = false): Promise<void> {
    const end = Number(this.getAttribute("loop"));
    const isDue = end > 0 && (hasStopped || (stage.state.playing && stage.state.generation >= end));
    if (!isDue || !(await this.#original.loop(stage))) return;
    this.#isResting = stage.state.generation < end;
    await this.#pace(stage);
  }

  #wake(): Promise<Stage> {
    this.#ready ??= this.#start();
    return this.#ready;
  }

  async #start(): Promise<Stage> {
    const [parked] = await Promise.all([this.#parked, parsed, speak()]);
    this.#parked = undefined;
    const obstacle = whyUnsupported(ELEMENT_NEEDS);
    if (obstacle) throw new Error(obstacle);
    const page = this.getAttribute("page") ?? sitePage;
    this.#stage ??= this.#build(page);
    const stage = this.#stage;
    await Promise.all([stage.start(), stage.host.configure("automatic", usualMemoryLimit())]);
    if (!this.#view.hasStarted) {
      this.#changeView({ hasStarted: true, hasPage: page !== undefined });
      for (const name of ["speed", "look", "readonly"]) this.#applyAttribute(name, stage);
    }
    this.#recolour();
    await (parked ? stage.host.load({ bytes: parked, source: "save" }) : this.#open(stage));
    return stage;
  }

  #build(page: string | undefined): Stage {
    const stage = new Stage(launcherFor(new URL(page ?? "", location.href).href.replace(/#.*/s, "")));
    const cursor = new Cursor(stage, (announcement) => this.#changeView({ announcement }));
    const figure: Figure = {
      stage,
      attempt: (action) => this.#attempt(action),
      restart: () => this.#original.restore(stage),
      setWorld: (key, value) => {
        this.#original.chosen.set(key, value);
        this.#attempt(() => stage.apply({ setWorld: { key, value, continues: false } }));
      },
    };
    stage.canvas.ariaLabel = t("Board");
    render(<View state={this.#view} figure={figure} cursor={cursor} />, this.#container);
    watchPointers(stage, { sharesScrolling: true });
    watchKeys(figure, cursor);
    watchTheme(stage.element, () => this.#recolour());
    computed(() => stage.state.generation).subscribe(() => this.#attempt(() => this.#loop(stage)));
    stage.on("ending", ({ kind }) => kind !== "cycle" && this.#attempt(() => this.#loop(stage, true)));
    stage.on("trouble", (error) => this.#report(error));
    stage.on("board", ({ kind }) => kind === "edited" && this.#changeView({ problem: "" }));
    stage.on("death", () => {
      this.#ready = undefined;
      this.#changeView({ problem: t("The engine stopped unexpectedly. Press the board to start it again.") });
    });
    stage.element.addEventListener("pointerdown", () => this.#ready ?? this.#see(true), { capture: true });
    return stage;
  }

  async #open(stage: Stage): Promise<void> {
    this.#changeView({ problem: "" });
    try {
      const { autostarts } = await openSource(this, stage);
      if (this.hasAttribute("speed")) this.#applyAttribute("speed", stage);
      this.#original.keep(stage);
      this.#isResting = this.hasAttribute("autoplay") ? this.#isOn("autoplay") && !reducedMotion().matches : autostarts;
      await this.#pace(stage);
    } catch (error) {
      this.#report(error);
    }
  }

  /** A change of colours goes unnoticed while the element is hidden or out of the page, so its return calls this too. */
  #recolour(): void {
    this.#followScheme();
    this.#ready?.then((stage) => stage.adapt()).catch(() => {});
  }

  #see(isSeen: boolean): void {
    if (isSeen) this.#recolour();
    this.#isSeen = isSeen;
    if (isSeen || this.#ready) this.#attempt(async () => this.#pace(await this.#wake()));
  }

  /** Plays only while on the screen. */
  async #pace({ host, state }: Stage): Promise<void> {
    if (this.#isSeen ? !this.#isResting : !state.playing) return;
    this.#isResting = !this.#isSeen;
    await (this.#isSeen ? host.play() : host.pause());
  }

  #applyAttribute(name: string, stage: Stage): void {
    const speed = Number(this.getAttribute("speed"));
    if (name === "speed") stage.setSpeed(speed > 0 ? speed : USUAL_SPEED);
    if (name === "readonly") stage.use(this.#isOn("readonly") ? panTool : stage.drawTool);
    if (name === "look") this.#applyLook(stage);
  }

  #applyLook(stage: Stage): void {
    const look = this.getAttribute("look");
    stage.adoptsLooks = !isLook(look);
    stage.setLook(isLook(look) ? look : "plain");
    if (!look || isLook(look)) return;
    this.#attempt(async () => {
      // Opening the board clears what has been said, so this waits for that.
      await this.#wake();
      throw failure("There is no look “{0}”. The looks are: {1}.", look, Object.keys(LOOKS).join(", "));
    });
  }

  #isOn(attribute: string): boolean {
    return this.hasAttribute(attribute) && this.getAttribute(attribute) !== "false";
  }

  async #attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.#report(error);
    }
  }

  #report(error: unknown): void {
    if (isCancellation(error)) return;
    this.#changeView({ problem: explain(error) });
    this.dispatchEvent(new ErrorEvent("error", { error, message: explain(error) }));
  }
}

if (!customElements.get("vivarium-board")) customElements.define("vivarium-board", VivariumBoard);
