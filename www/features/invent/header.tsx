import type { ComponentChildren } from "preact";
import { stage, useQuery } from "../../state/board.ts";
import { t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { ViewHeader } from "../../ui/blocks.tsx";
import { LinkButton } from "../../ui/buttons.tsx";

/** Stays at the top of the page, and says when the timeline shows an older version. The children are its buttons. */
export function Header({ children, below }: { children: ComponentChildren; below?: ComponentChildren }) {
  const later = useQuery("laterVersion") ?? null;
  return (
    <div class="invention-header">
      <ViewHeader title={t("Your world")}>{children}</ViewHeader>
      <p class="older-version" role="status">
        {later !== null && (
          <>
            {t("This is an older version. The world was last changed at generation {0}.", formatCount(later))}{" "}
            <LinkButton onClick={() => stage.goTo(later)}>{t("Go to the latest version")}</LinkButton>
          </>
        )}
      </p>
      {below}
    </div>
  );
}
