import type { KindOutline } from "../../generated/vivarium.js";
import { Swatch } from "../../ui/swatch.tsx";
import { useOutline } from "./editing.ts";
import { Option, Options } from "./word.tsx";

export function KindLabel({ name, colour, emoji }: Pick<KindOutline, "name" | "colour" | "emoji">) {
  return (
    <>
      <Swatch colour={colour} />
      {emoji && <span aria-hidden="true">{emoji}</span>}
      {name}
    </>
  );
}

interface KindOptionsProps {
  chosen?: number[];
  leftOut?: number[];
  onPick(kind: number): unknown;
}

/** The invention's kinds, to pick one from. */
export function KindOptions({ chosen, leftOut = [], onPick }: KindOptionsProps) {
  const { kinds } = useOutline();
  const offered = [...kinds.keys()].filter((kind) => !leftOut.includes(kind));
  return (
    <Options>
      {offered.map((kind) => (
        <Option key={kind} isChosen={chosen?.includes(kind)} onClick={() => onPick(kind)}>
          <KindLabel {...kinds[kind]} />
        </Option>
      ))}
    </Options>
  );
}
