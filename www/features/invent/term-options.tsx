import { dequal } from "dequal/lite";
import type { Term, TermLabel } from "../../generated/vivarium.js";
import { translate } from "../../text/index.ts";
import { Swatch } from "../../ui/swatch.tsx";
import { Option, Options } from "./word.tsx";

export function TermName({ name, colour, emoji }: { name: string; colour: number | null; emoji: string }) {
  return (
    <>
      {colour !== null && <Swatch colour={colour} />}
      {emoji && <span aria-hidden="true">{emoji}</span>}
      {name}
    </>
  );
}

export const labelOf = (term: Term, labels: TermLabel[]): TermLabel | undefined =>
  labels.find((it) => dequal(it.term, term));

export const isAmong = (term: Term, labels: TermLabel[]): boolean => labelOf(term, labels) !== undefined;

interface TermOptionsProps {
  options: TermLabel[];
  chosen?: TermLabel[];
  onPick(term: Term): unknown;
}

/** Kinds, lands, amounts, traits or directions, to pick one from. */
export function TermOptions({ options, chosen, onPick }: TermOptionsProps) {
  return (
    <Options>
      {options.map((option, index) => (
        <Option key={index} isChosen={chosen && isAmong(option.term, chosen)} onClick={() => onPick(option.term)}>
          <TermName {...option} name={translate(option.name)} />
        </Option>
      ))}
    </Options>
  );
}
