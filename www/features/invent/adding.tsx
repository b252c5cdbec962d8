// The trays from which something new is added to an invention.
import { useState } from "preact/hooks";
import type { InventionChange, Term, TermOutline } from "../../generated/vivarium.js";
import { t, translate } from "../../text/index.ts";
import { Note } from "../../ui/blocks.tsx";
import { choose, closed, moveTo, opened, useOutline } from "./editing.ts";
import { AMOUNTS, GRASS, KINDS, LANDS, SOIL, TRAITS } from "./presets.ts";
import { TermName } from "./term-options.tsx";
import { Option, Options } from "./word.tsx";

export const ADD_KIND = "add to kinds";

const nameOf = (marked: string): string => translate(marked).slice(1);

/** The presets whose names are not taken, in the reader's language. */
function useOffers<Preset extends { name: string }>(presets: Preset[]): Preset[] {
  const { kinds, lands, amounts, traits } = useOutline();
  const taken = [...kinds, ...lands, ...amounts, ...traits].map(({ name }) => name);
  return presets
    .map((preset) => ({ ...preset, name: nameOf(preset.name) }))
    .filter(({ name }) => !taken.includes(name));
}

const placeOfKind = (term: Term): number => (term as { kind: number }).kind;

/** What a kind could eat. A choice gives it an animal's usual sentences. */
export function Foods({ term, foods }: TermOutline) {
  const { kinds, limits } = useOutline();
  const [grass] = useOffers([GRASS]);
  const eats = (food: number): InventionChange => ({ makeAnimal: { kind: placeOfKind(term), food } });
  return (
    <Options>
      {grass && kinds.length < limits.kinds && (
        <Option onClick={() => choose({ all: [{ addKind: { ...grass, isAnimal: false } }, eats(kinds.length)] })}>
          <TermName {...grass} />
        </Option>
      )}
      {foods?.map((food, index) => (
        <Option key={index} onClick={() => choose(eats(placeOfKind(food.term)))}>
          <TermName {...food} name={translate(food.name)} />
        </Option>
      ))}
    </Options>
  );
}

/** After an animal is chosen, it asks what that eats. */
export function KindOffers() {
  const { kinds } = useOutline();
  const offers = useOffers(KINDS);
  const [animalPlace, setAnimalPlace] = useState<number>();
  const animal = animalPlace === undefined ? undefined : kinds[animalPlace];
  function add({ name, colour, emoji, isAnimal = false }: (typeof KINDS)[number]): unknown {
    if (isAnimal) setAnimalPlace(kinds.length);
    return choose({ addKind: { name, colour, emoji, isAnimal } }, isAnimal ? opened(ADD_KIND) : undefined);
  }
  if (animal) {
    return (
      <>
        <p>{t("What does “{0}” eat? It then gets sentences to eat, move, breed and starve.", animal.name)}</p>
        <Foods {...animal} />
        <Options>
          <Option onClick={() => moveTo(closed(ADD_KIND))}>{t("I will write its sentences myself")}</Option>
        </Options>
      </>
    );
  }
  return (
    <>
      <Options>
        {offers.map((offer) => (
          <Option key={offer.emoji} onClick={() => add(offer)}>
            <TermName {...offer} />
          </Option>
        ))}
      </Options>
      <Note>{t("Take any of these. You can then give it your own name, colour and emoji.")}</Note>
    </>
  );
}

interface OffersProps {
  sort: "lands" | "amounts" | "traits";
  meaning: string;
  offers: { name: string; colour?: number; emoji?: string; change: InventionChange }[];
}

function Offers({ sort, meaning, offers }: OffersProps) {
  const outline = useOutline();
  const limit = outline.limits[sort];
  return (
    <>
      <Note>{meaning}</Note>
      {outline[sort].length >= limit ? (
        <Note>{t("The limit of {0} is reached.", limit)}</Note>
      ) : (
        <Options>
          {offers.map(({ name, colour = null, emoji = "", change }) => (
            <Option key={name} onClick={() => choose(change)}>
              <TermName name={name} colour={colour} emoji={emoji} />
            </Option>
          ))}
        </Options>
      )}
    </>
  );
}

export function OtherOffers() {
  const base = nameOf(SOIL);
  const lands = useOffers(LANDS).map((land) => ({ ...land, change: { addLand: { ...land, base } } }));
  const amounts = useOffers(AMOUNTS).map((amount) => ({ ...amount, change: { addAmount: amount } }));
  const traits = useOffers(TRAITS).map((trait) => ({ ...trait, change: { addTrait: trait } }));
  return (
    <>
      <Offers sort="lands" meaning={t("A land lies under things.")} offers={lands} />
      <Offers sort="amounts" meaning={t("An amount is a number in every cell.")} offers={amounts} />
      <Offers sort="traits" meaning={t("A trait is a number that the young inherit.")} offers={traits} />
    </>
  );
}
