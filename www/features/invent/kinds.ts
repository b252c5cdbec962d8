// The editor's kinds, as chips.
import { Plus, Trash2 } from "lucide-static";
import type { InventedKind, Invention } from "../../generated/vivarium.js";
import { t } from "../../text/index.ts";
import { field, note, row, section } from "../../ui/controls.ts";
import { type Child, h, icon } from "../../ui/dom.ts";
import { cssColour } from "../../ui/swatch.ts";
import { type Bench, keyed } from "./bench.ts";
import { dependants, LIMITS, removeKind, unusedName } from "./changes.ts";
import { sentenceInWords } from "./phrases.ts";
import { PRESETS } from "./presets.ts";
import { localName } from "./starters.ts";
import { kindLabel, options } from "./words.ts";

/** A box whose text is taken when it is left, or on Enter. */
export function textBox(
  key: string,
  label: string,
  value: string,
  take: (typed: string) => unknown,
  type = "text",
): HTMLElement {
  const input = h("input", { type, value, autocomplete: "off", onchange: () => void take(input.value.trim()) });
  return keyed(key, field(label, input));
}

/** A name is one word, so hyphens join what is typed. */
export const asName = (typed: string): string => typed.normalize().replace(/\s+/g, "-");

function deleter(bench: Bench, at: number): Child[] {
  const { invention, app } = bench;
  if (at === 0) return [note(t("The first kind is the empty ground, which every world has."))];
  if (invention.kinds.length === 2) return [note(t("A world needs one kind beside its ground."))];
  const [{ starts, sentences }, { name }] = [dependants(invention, at), invention.kinds[at]];
  const run = async () => {
    if (!(await bench.choose((it) => removeKind(it, at), { key: "kinds-add" }))) return;
    const action = { label: t("Undo"), run: () => app.apply("undo") };
    app.notify(
      t("“{0}” is deleted. Starts that went with it: {1}. Sentences: {2}.", name, starts.length, sentences.length),
      { action },
    );
  };
  return [
    options(bench.option([icon(Trash2), t("Delete “{0}”", name)], run)),
    note(
      sentences.length
        ? t("Its cells and its starts would go too, and so would these sentences:")
        : t("Its cells and its starts would go too."),
    ),
    sentences.length > 0 &&
      h("ul", { className: "note" }, ...sentences.map((it) => h("li", null, sentenceInWords(invention, it)))),
  ];
}

function kindTray(bench: Bench, { name, colour, emoji }: InventedKind, at: number): Child[] {
  const set = (changes: Partial<InventedKind>) => bench.adjust((it) => Object.assign(it.kinds[at], changes));
  return [
    row(
      textBox("kind-name", t("Name"), name, (typed) => set({ name: asName(typed) })),
      textBox(
        "kind-colour",
        t("Colour"),
        cssColour(colour),
        (typed) => set({ colour: Number.parseInt(typed.slice(1), 16) }),
        "color",
      ),
      textBox("kind-emoji", t("Emoji"), emoji, (emoji) => set({ emoji })),
    ),
    options(
      ...PRESETS.map((preset) =>
        bench.option([preset.emoji], () => set({ emoji: preset.emoji }), preset.emoji === emoji),
      ),
    ),
    ...deleter(bench, at),
  ];
}

export function kindsSection(bench: Bench): HTMLElement {
  const { kinds } = bench.invention;
  const chips = kinds.map((kind, at) =>
    bench.word(`kinds-${at}`, kindLabel(kind), { title: t("Change this kind") }, () => kindTray(bench, kind, at)),
  );
  const offer = (preset: (typeof PRESETS)[number]) => {
    const name = localName(preset.name);
    const add = (it: Invention) =>
      it.kinds.push({ ...preset, name: unusedName(name, it.kinds), energy: { count: 0 }, note: "" });
    return bench.option(kindLabel({ ...preset, name }), () => bench.choose(add));
  };
  const unused = PRESETS.filter((preset) => kinds.every(({ emoji }) => emoji !== preset.emoji));
  const adder =
    kinds.length < LIMITS.kinds &&
    bench.word("kinds-add", [icon(Plus), t("Add a kind")], { title: t("Choose a kind"), className: "add" }, () => [
      options(...unused.map(offer)),
      note(t("Take any of these. You can then give it your own name, colour and emoji.")),
    ]);
  return section(t("Kinds"), options(...chips, adder), bench.tray());
}
