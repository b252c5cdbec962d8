// The editor's sliders, and what is set for the whole world.
import { Ellipsis, Trash2 } from "lucide-static";
import type { Invention, Slider } from "../../generated/vivarium.js";
import { t } from "../../text/index.ts";
import { row, section, segmented, toggle } from "../../ui/controls.ts";
import { type Child, h, icon } from "../../ui/dom.ts";
import { numberBox } from "../../ui/number-box.ts";
import { control } from "../worlds/parameters.ts";
import { type Bench, keyed } from "./bench.ts";
import { removeSlider } from "./changes.ts";
import { asName, textBox } from "./kinds.ts";
import { WHOLE_SHARE } from "./phrases.ts";
import { options } from "./words.ts";

const SIZES = [
  [40, 30],
  [80, 60],
  [120, 90],
  [200, 200],
];

function sliderTray(bench: Bench, { name, isShare }: Slider, at: number, ends: number[]): Child[] {
  // A share is typed as a percentage.
  const [shown, held] = isShare ? [100, WHOLE_SHARE / 100] : [1, 1];
  const end = (label: string, side: number) => {
    const change = (typed: number) =>
      bench.adjust(({ sliders }) => {
        const [least, most] = ends.map((value, end) => Math.round(held * (end === side ? typed : value * shown)));
        Object.assign(sliders[at], { range: [least, most], value: Math.min(Math.max(sliders[at].value, least), most) });
      });
    const limits = isShare ? { max: 100, step: 0.1 } : { max: 2048 * 2048 };
    return keyed(
      `slider-end-${side}`,
      numberBox({ label, min: 0, ...limits, value: Number((ends[side] * shown).toFixed(4)), change }),
    );
  };
  return [
    textBox("slider-name", t("Name"), name, (typed) =>
      bench.adjust((it) => Object.assign(it.sliders[at], { name: asName(typed) })),
    ),
    row(end(t("From"), 0), end(t("To"), 1)),
    options(
      bench.option([icon(Trash2), t("Make it a plain number again")], () =>
        bench.choose((it) => removeSlider(it, at), { key: "sentences-add" }),
      ),
    ),
  ];
}

export function slidersSection(bench: Bench): Child {
  const lines = bench.invention.sliders.flatMap((slider, at) => {
    const parameter = bench.parameters.find(({ key }) => key === slider.name);
    if (!parameter?.range) return [];
    const ends = [parameter.range.min, parameter.range.max];
    // The editor is built anew once a drag is over, so all that one control hears is one step of Undo.
    let moves = 0;
    const { node, set } = control(parameter, (value) =>
      bench.app.apply({ setWorld: { key: slider.name, value, continues: moves++ > 0 } }),
    );
    set(String(slider.value / (slider.isShare ? WHOLE_SHARE : 1)));
    const title = t("More for the slider {0}", slider.name);
    const menu = bench.word(`sliders-${at}-menu`, [icon(Ellipsis)], { title, className: "line-menu" }, () =>
      sliderTray(bench, slider, at, ends),
    );
    return h("li", null, keyed(`sliders-${at}`, node), menu, bench.tray());
  });
  return lines.length > 0 && section(t("Sliders"), h("ul", { className: "lines" }, ...lines));
}

export function worldSection(bench: Bench): HTMLElement {
  const { title, about, width, height, wraps, neighbours } = bench.invention;
  const set = (changes: Partial<Invention>) => bench.adjust((it) => Object.assign(it, changes));
  const side = (name: "width" | "height", label: string) =>
    keyed(
      name,
      numberBox({ label, min: 8, max: 2048, value: bench.invention[name], change: (value) => set({ [name]: value }) }),
    );
  const sizes = SIZES.map(([across, down]) =>
    keyed(
      `size-${across}`,
      bench.option(
        [`${across} × ${down}`],
        () => set({ width: across, height: down }),
        across === width && down === height,
      ),
    ),
  );
  const counts = [
    { label: t("4, at its sides"), value: 4 },
    { label: t("8, with its corners"), value: 8 },
  ];
  return section(
    t("The world"),
    textBox("title", t("Title"), title, (title) => set({ title })),
    textBox("about", t("A question to explore"), about, (about) => set({ about })),
    keyed(
      "neighbours",
      segmented({
        label: t("A cell’s neighbours"),
        options: counts,
        value: neighbours,
        change: (neighbours) => set({ neighbours }),
      }),
    ),
    keyed(
      "wraps",
      toggle({
        label: t("What leaves one edge comes in at the other"),
        checked: wraps,
        change: (wraps) => set({ wraps }),
      }),
    ),
    options(...sizes),
    row(side("width", t("Width")), side("height", t("Height"))),
  );
}
