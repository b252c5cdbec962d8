// <vivarium-board>: a live board in any page. Each has a worker of its own, started when it is first seen or called.
import type { Board } from "../runtime/board.ts";
import { isCancellation } from "../runtime/scheduler.ts";
import { USUAL_SPEED } from "../runtime/speeds.ts";
import { Cursor } from "../stage/cursor.ts";
import { watchPointers } from "../stage/pointers.ts";
import { Stage } from "../stage/stage.ts";
import { ELEMENT_NEEDS, usualMemoryLimit, whyUnsupported } from "../stage/support.ts";
import { explain, t } from "../text/index.ts";
import { h } from "../ui/dom.ts";
import { reducedMotion, watchTheme } from "../ui/theme.ts";
import { controlBar, watchKeys } from "./controls.ts";
import styles from "./element.css?inline";
import { launcherFor, sitePage, speak } from "./launcher.ts";
import { openSource, SOURCE_ATTRIBUTES } from "./source.ts";
import type { VivariumBoardElement } from "./types.ts";

/** The text inside an element is not there until the parser has passed it. */
const parsed = new Promise((settle) =>
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", settle) : settle(undefined),
);

class VivariumBoard extends HTMLElement implements VivariumBoardElement {
  static observedAttributes = [...SOURCE_ATTRIBUTES, "controls", "speed"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #problem = h("p", { className: "problem", role: "alert" });
  readonly #sight = new IntersectionObserver((sightings) => this.#see(sightings[sightings.length - 1].isIntersecting));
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
    this.#root.append(this.#problem);
    // Safari before 16.4 cannot make a stylesheet, and must still get as far as saying that it is too old.
    if (!("replaceSync" in CSSStyleSheet.prototype)) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#root.adoptedStyleSheets = [sheet];
  }

  load: Board["load"] = (source, options) => this.#change((board) => board.load(source, options));
  step: Board["step"] = (generations, options) => this.#change((board) => board.step(generations, options));
  openWorld: Board["openWorld"] = (name, options) => this.#change((board) => board.openWorld(name, options));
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
      this.#bar = controlBar(stage, this.#attempt, page !== undefined);
      stage.element.after(this.#bar);
      this.#applyAttributes("speed");
    }
    await stage.resize();
    await (parked ? stage.host.load({ bytes: parked, source: "save" }) : this.#open(stage));
    return stage;
  }

  #build(page: string | undefined): Stage {
    const stage = new Stage(launcherFor(new URL(page ?? "", location.href).href.replace(/#.*/s, "")));
    const announcer = h("p", { className: "unseen", role: "status" });
    stage.canvas.ariaLabel = t("Board");
    this.#root.prepend(stage.element, announcer);
    watchPointers(stage, { sharesScrolling: true });
    watchKeys(stage, new Cursor(stage, (sentence) => announcer.replaceChildren(sentence)), this.#attempt);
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
      await openSource(this, stage);
      this.#isResting = this.#isOn("autoplay") && !reducedMotion().matches;
      await this.#pace(stage);
    } catch (error) {
      this.#report(error);
    }
  }

  /** A change of colours goes unnoticed while the element is hidden or out of the page, so its return calls this too. */
  #recolour(): void {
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
    if (changed === "speed") this.#stage?.setSpeed(speed > 0 ? speed : USUAL_SPEED);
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
