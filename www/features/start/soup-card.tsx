// Random fills the board at once, and then this offers its size, density and seed.
import { board, useOpening } from "../../state/board.ts";
import { closeCard } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { CloseButton } from "../../ui/buttons.tsx";
import { useWatch } from "../../ui/hooks.ts";
import { NumberField } from "../../ui/number-field.tsx";
import { DockCard } from "../../widgets/places.tsx";
import { TryEveryValue } from "../../widgets/try-every-value.tsx";
import { scatter, soup } from "./soup.ts";

const LARGEST_SIZE = 8192;
const LARGEST_SEED = 2 ** 32 - 1;

const close = () => closeCard("soup");

export default function SoupCard() {
  useOpening((cause) => {
    if (cause !== "random") close();
  });
  useWatch(
    () => board.playing,
    (playing) => {
      if (playing) close();
    },
  );
  const { size, density, seed } = soup.value;
  return (
    <DockCard class="soup" role="group" label={t("Soup")}>
      <NumberField label={t("Size")} min={1} max={LARGEST_SIZE} value={size} onChange={(size) => scatter({ size })} />
      <NumberField
        label={t("Density, %")}
        min={0}
        max={100}
        value={density}
        onChange={(density) => scatter({ density })}
      >
        <TryEveryValue
          setting="density"
          label={t("Density, %")}
          fixed={{ size: `${size}`, density: `${density / 100}` }}
        />
      </NumberField>
      <NumberField label={t("Seed")} min={0} max={LARGEST_SEED} value={seed} onChange={(seed) => scatter({ seed })} />
      <CloseButton onClick={close} />
    </DockCard>
  );
}
