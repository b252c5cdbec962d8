// The invention's kinds, lands, amounts and traits, as chips.
import { Plus } from "lucide-static";
import { t } from "../../text/index.ts";
import { Icon } from "../../ui/buttons.tsx";
import { ADD_KIND, KindOffers, OtherOffers } from "./adding.tsx";
import { useOutline, wordAt } from "./editing.ts";
import { TermName } from "./term-options.tsx";
import { TermTray } from "./term-tray.tsx";
import { Options, TrayBelow, Word } from "./word.tsx";

const SORTS = ["kinds", "lands", "amounts", "traits"] as const;

export function Terms() {
  const outline = useOutline();
  const titles = {
    kinds: t("Change this kind"),
    lands: t("Change this land"),
    amounts: t("Change this amount"),
    traits: t("Change this trait"),
  };
  return (
    <section class="terms" aria-label={t("Kinds")}>
      <TrayBelow>
        <Options>
          {SORTS.flatMap((sort) =>
            outline[sort].map((term, place) => {
              const id = wordAt(sort, place, "menu");
              return (
                <Word key={id} id={id} title={titles[sort]} class={sort} tray={<TermTray {...term} />}>
                  <TermName {...term} />
                </Word>
              );
            }),
          )}
          {outline.kinds.length < outline.limits.kinds && (
            <Word id={ADD_KIND} title={t("Choose a kind")} class="add" tray={<KindOffers />}>
              <Icon svg={Plus} />
              {t("Add a kind")}
            </Word>
          )}
          <Word id="add to others" title={t("Add a land, an amount or a trait")} class="add" tray={<OtherOffers />}>
            <Icon svg={Plus} />
            {t("Land, smoke, traits")}
          </Word>
        </Options>
      </TrayBelow>
    </section>
  );
}
