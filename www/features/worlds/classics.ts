// The panel's side of the two classic boards.
import { Copy, Dices, Grid3x3 } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { makeWay } from "../../shell/layout.ts";
import { t, translate } from "../../text/index.ts";
import { toAscii } from "../../text/numbers.ts";
import { button, field, note, row, section } from "../../ui/controls.ts";
import { h, problemLine } from "../../ui/dom.ts";
import { keyOf } from "../../ui/keys.ts";
import { copyText } from "../../ui/transfer.ts";
import { keyLegend, leaveButton, startButtons, startChoice, startClassic } from "./classroom.ts";

/** Hands the keys to the board. */
function toBoard(app: App): void {
  makeWay(app);
  app.stage.canvas.focus();
}

export function classroomControls(app: App, host: HTMLElement): void {
  const typing = pairEntry(app, () => {
    typing.hidden = true;
    toBoard(app);
  });
  const type = () => {
    typing.hidden = false;
    typing.querySelector("textarea")?.focus();
    typing.scrollIntoView({ block: "nearest" });
  };
  const scatter = async () => {
    typing.hidden = true;
    await startClassic(app, "classroom", "random");
    toBoard(app);
  };
  const starts = startButtons(type, scatter);
  host.append(
    section(t("Start"), row(...starts, leaveButton(app)), typing),
    section(t("Keys on the board"), keyLegend()),
  );
  if (startChoice.wantsFocus) starts[0].focus();
  if (startChoice.wantsTyping) type();
  startChoice.wantsFocus = startChoice.wantsTyping = false;
}

/** Takes pairs one at a time or as a list. A wrong one stays in the box, selected, with all that followed it. */
function pairEntry(app: App, finish: () => void): HTMLElement {
  const box = h("textarea", { rows: 2, placeholder: "23 24", spellcheck: false });
  const problem = problemLine();
  const submit = async () => {
    const text = toAscii(box.value);
    // Emptied at once, since a quick typist is already on the next pair.
    box.value = "";
    const [typed] = await Promise.all([app.query({ typedCells: text }), app.apply({ typeCells: text })]);
    box.value = typed.rest + box.value;
    box.ariaInvalid = typed.problem ? "true" : null;
    problem.textContent = typed.problem ? translate(typed.problem) : "";
    if (typed.isEnded) return finish();
    box.focus();
    box.closest(".field")?.scrollIntoView({ block: "nearest" });
    if (typed.problem) box.setSelectionRange(0, typed.rest.search(/[,;]\s|\n|$/));
  };
  box.onkeydown = (event) => {
    if (keyOf(event) !== "Enter") return;
    event.preventDefault();
    void submit();
  };
  const hint = t("Count from 1. Press Enter after each pair, or paste a list. End with 0 0.");
  const add = button({ label: t("Add"), primary: true, run: submit });
  // A keyboard covers whatever lies below the box.
  const typing = field(t("Row and column"), box, hint);
  const line = h("div", { className: "pairs" });
  box.replaceWith(problem, line);
  line.append(box, add);
  return h("div", { className: "typing", hidden: true }, typing);
}

export function consoleControls(app: App, host: HTMLElement): void {
  const restart = (how: string) => async () => {
    const wasPlaying = app.state.playing;
    await startClassic(app, "console", how);
    if (wasPlaying) await app.play();
  };
  const copy = async () => {
    await copyText(app.query("classicText"));
    app.notify(t("The board is copied as text."));
  };
  host.append(
    section(
      t("Start"),
      row(
        button({ label: t("Random start"), icon: Dices, run: restart("random") }),
        button({ label: t("Start with all cells alive"), icon: Grid3x3, run: restart("full") }),
      ),
      note(
        t(
          "The outermost ring keeps its starting state, and counts as neighbours. Press + for faster and - for slower.",
        ),
      ),
    ),
    row(button({ label: t("Copy as text"), icon: Copy, run: copy })),
  );
}
