// Birth and survival as rows of toggles, and the rule in a plain sentence.

import type { Counts, CountsChange } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { currentLanguage, sentences, t, translate } from "../../text/index.ts";
import { note, segmented, select } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { birthOnZeroNote } from "./index.ts";

type Kind = "birth" | "survival";

function inWords({ birth, survival, states, suffix }: Counts): string {
  const either = (counts: number[]) =>
    new Intl.ListFormat(currentLanguage(), { type: "disjunction" }).format(counts.map(String));
  return sentences(
    birth.length === 0
      ? t("No cell is ever born.")
      : t("A dead cell is born if the number of its live neighbours is {0}.", either(birth)),
    survival.length === 0
      ? t("Every live cell dies.")
      : t("A live cell survives if that number is {0}, and otherwise dies.", either(survival)),
    states === 3 && t("It then rests for one generation before it can be born again."),
    states > 3 && t("It then fades for {0} generations before it can be born again.", states - 2),
    suffix === "History" && t("Cells that were once alive keep a mark."),
    suffix === "Super" && t("Cells can leave trails, pass on their colours, and change labels."),
    suffix === "Investigator" && t("Fixed cells can kill, bear or count as neighbours."),
  );
}

export function countsEditor(app: App): HTMLElement {
  const current = () => app.state.ruleParts.counts;
  const edit = (counts: CountsChange) => app.apply({ setRule: { counts } }).finally(show);

  const toggles = (kind: Kind, label: string, name: (count: number) => string) => {
    const buttons = Array.from({ length: 9 }, (_, count) => {
      const onclick = () => edit(kind === "birth" ? { toggleBirth: count } : { toggleSurvival: count });
      return h("button", { type: "button", className: "button", ariaLabel: name(count), onclick }, String(count));
    });
    const strip = h("div", { className: "counts" }, ...buttons);
    return { kind, buttons, element: h("fieldset", { className: "field" }, h("legend", null, label), strip) };
  };
  const rows = [
    toggles("birth", t("Born on"), (count) => t("Born on {0}", count)),
    toggles("survival", t("Survives on"), (count) => t("Survives on {0}", count)),
  ];
  const sizes = [8, 6, 4] as const;
  const labels = [t("8 around"), t("6 hexagonal"), t("4 sharing a side")];
  const neighbours = segmented<number>({
    label: t("Neighbours"),
    options: sizes.map((value, index) => ({ value, label: labels[index] })),
    value: 8,
    change: (neighbours) => edit({ neighbours }),
  });
  const suffixes = ["", "History", "Super", "Investigator"];
  const extras = select<string>({
    label: t("Extra states"),
    options: suffixes.map((value) => ({ value, label: value || t("None") })),
    value: "",
    change: (suffix) => edit({ suffix }),
  });
  const sentence = h("p", { className: "rule-sentence", role: "status" });
  const zeroNote = note(birthOnZeroNote());

  function show(): void {
    const counts = current();
    for (const { kind, buttons, element } of rows) {
      element.hidden = !counts;
      buttons.forEach((button, count) => {
        button.ariaPressed = String(Boolean(counts?.[kind].includes(count)));
        button.disabled = count > (counts?.neighbours ?? 8);
      });
    }
    neighbours.hidden = !counts;
    neighbours.querySelectorAll("input").forEach((input, index) => {
      input.checked = sizes[index] === counts?.neighbours;
    });
    extras.hidden = counts?.states !== 2;
    Object.assign(extras.querySelector("select") ?? {}, { selectedIndex: suffixes.indexOf(counts?.suffix ?? "") });
    sentence.textContent = counts ? inWords(counts) : translate(app.state.ruleParts.description ?? "");
    zeroNote.hidden = !app.state.b0;
  }
  app.watch((state) => state.rule, show);
  return h(
    "div",
    { className: "section" },
    ...rows.map(({ element }) => element),
    sentence,
    zeroNote,
    neighbours,
    extras,
  );
}
