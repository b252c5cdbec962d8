// <vivarium-board>: a live board in any page. Each has a worker of its own, started when it is first seen or called.
import { onGuide } from "../features/worlds/guide.ts";
import type { Board } from "../runtime/board.ts";
import { isCancellation } from "../runtime/scheduler.ts";
import { USUAL_SPEED } from "../runtime/speeds.ts";
import { addBeacon } from "../stage/beacon.ts";
import { Cursor } from "../stage/cursor.ts";
import { addLabelList } from "../stage/label-list.ts";
import { isLook, LOOKS } from "../stage/looks.ts";
import { watchPointers } from "../stage/pointers.ts";
import { Stage } from "../stage/stage.ts";
import { ELEMENT_NEEDS, usualMemoryLimit, whyUnsupported } from "../stage/support.ts";
import { panTool } from "../stage/tools.ts";
import { explain, failure, t } from "../text/index.ts";
import { h, problemLine } from "../ui/dom.ts";
import { endingInWords } from "../ui/ending.ts";
import { reducedMotion, watchTheme } from "../ui/theme.ts";
import { controlBar, type Figure, watchKeys } from "./controls.ts";
import styles from "./element.css?inline";
import { launcherFor, sitePage, speak } from "./launcher.ts";
import { Original } from "./original.ts";
import { schemeFollower } from "./scheme.ts";
import { openSource, SOURCE_ATTRIBUTES } from "./source.ts";
import type { VivariumBoardElement } from "./types.ts";
import { showWorld } from "./world-figure.ts";

/** The text inside an element is not there until the parser has passed it. */
const parsed = new Promise((settle) =>
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", settle) : settle(undefined),
);

class VivariumBoard extends HTMLElement implements VivariumBoardElement {
  static observedAttributes = [...SOURCE_ATTRIBUTES, "controls", "speed", "look", "readonly", "chart", "sliders"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #problem = problemLine();
  readonly #sight = new IntersectionObserver((sightings) => this.#see(sightings[sightings.length - 1].isIntersecting));
  readonly #world = h("div", { className: "world" });
  #worldLife = new AbortController();
  #followScheme = () => {};
  readonly #original = new Original();
  #stage: Stage | undefined;
  #bar: HTMLElement | undefined;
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
    this.#root.append(this.#world, this.#problem);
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
    this.#applyAttributes(name);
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
    this.#problem.textContent = "";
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
    if (!this.#bar) {
      this.#bar = controlBar(this.#figure(stage), page !== undefined);
      stage.element.after(this.#bar);
      void onGuide(stage, () => this.#showWorld(stage));
      for (const name of ["speed", "look", "readonly"]) this.#applyAttributes(name);
    }
    this.#recolour();
    await stage.resize();
    await (parked ? stage.host.load({ bytes: parked, source: "save" }) : this.#open(stage));
    return stage;
  }

  #figure(stage: Stage): Figure {
    return { stage, attempt: this.#attempt, restart: () => this.#original.restore(stage) };
  }

  #build(page: string | undefined): Stage {
    const stage = new Stage(launcherFor(new URL(page ?? "", location.href).href.replace(/#.*/s, "")));
    const announcer = h("p", { className: "unseen", role: "status" });
    stage.canvas.ariaLabel = t("Board");
    this.#root.prepend(stage.element, announcer);
    watchPointers(stage, { sharesScrolling: true });
    watchKeys(this.#figure(stage), new Cursor(stage, (sentence) => announcer.replaceChildren(sentence)));
    addBeacon(stage);
    addLabelList(stage);
    const ending = stage.overlay.appendChild(h("p", { className: "ending", role: "status" }));
    stage.ended.listen((how) => {
      if (how.kind === "cycle") return;
      if (this.hasAttribute("loop")) this.#attempt(() => this.#loop(stage, true))();
      else ending.textContent = endingInWords(how);
    });
    stage.happened.listen(() => ending.replaceChildren());
    stage.changed.listen(this.#attempt(() => this.#loop(stage)));
    watchTheme(stage.element, () => this.#recolour());
    stage.troubled.listen((error) => this.#report(error));
    stage.happened.listen(({ kind }) => kind === "edited" && this.#problem.replaceChildren());
    stage.died.listen(() => {
      this.#ready = undefined;
      this.#problem.textContent = t("The engine stopped unexpectedly. Press the board to start it again.");
    });
    stage.element.addEventListener("pointerdown", () => this.#ready ?? this.#see(true), { capture: true });
    return stage;
  }

  async #open(stage: Stage): Promise<void> {
    this.#problem.textContent = "";
    try {
      const { autostarts } = await openSource(this, stage);
      if (this.hasAttribute("speed")) this.#applyAttributes("speed");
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
    if (isSeen || this.#ready) this.#attempt(async () => this.#pace(await this.#wake()))();
  }

  /** Plays only while on the screen. */
  async #pace({ host, state }: Stage): Promise<void> {
    if (this.#isSeen ? !this.#isResting : !state.playing) return;
    this.#isResting = !this.#isSeen;
    await (this.#isSeen ? host.play() : host.pause());
  }

  #applyAttributes(changed: string): void {
    if (!this.#bar) return;
    this.#bar.hidden = !this.#isOn("controls");
    const speed = Number(this.getAttribute("speed"));
    const [stage, look] = [this.#stage as Stage, this.getAttribute("look")];
    if (changed === "speed") stage.setSpeed(speed > 0 ? speed : USUAL_SPEED);
    if (changed === "readonly") stage.use(this.#isOn("readonly") ? panTool : stage.drawTool);
    if (changed === "chart" || changed === "sliders") this.#showWorld(stage);
    if (changed !== "look") return;
    stage.adoptsLooks = !isLook(look);
    stage.setLook(isLook(look) ? look : "plain");
    // Opening the board clears what has been said, so this comes after it.
    const unknown =
      look &&
      !isLook(look) &&
      failure("There is no look “{0}”. The looks are: {1}.", look, Object.keys(LOOKS).join(", "));
    if (unknown) this.#attempt(() => this.#wake().then(() => Promise.reject(unknown)))();
  }

  #showWorld(stage: Stage): void {
    this.#worldLife.abort();
    this.#worldLife = new AbortController();
    this.#world.replaceChildren();
    const change = (key: string, value: string) => {
      this.#original.chosen.set(key, value);
      this.#attempt(() => stage.apply({ setWorld: { key, value, continues: false } }))();
    };
    const wishes = {
      hasChart: this.#isOn("chart"),
      sliders: this.getAttribute("sliders")?.match(/\S+/g) ?? [],
      change,
    };
    this.#attempt(() => showWorld(this.#world, stage, wishes, this.#worldLife.signal).finally(() => stage.reframe()))();
  }

  #isOn(attribute: string): boolean {
    return this.hasAttribute(attribute) && this.getAttribute(attribute) !== "false";
  }

  readonly #attempt = (action: () => Promise<unknown>) => () => void action().catch((error) => this.#report(error));

  #report(error: unknown): void {
    if (isCancellation(error)) return;
    this.#problem.textContent = explain(error);
    this.dispatchEvent(new ErrorEvent("error", { error, message: explain(error) }));
  }
}

if (!customElements.get("vivarium-board")) customElements.define("vivarium-board", VivariumBoard);
