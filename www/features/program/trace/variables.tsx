// The variables of a trace's present step.
import type { Frame } from "../../../python/trace/moment.ts";
import { t } from "../../../text/index.ts";
import { classes } from "../../../ui/buttons.tsx";
import { nameOf } from "./words.ts";

export function Variables({ frames }: { frames: Frame[] }) {
  const shown = frames.filter(({ variables }) => variables.length > 0);
  return (
    <div class="trace-variables" role="group" aria-label={t("Variables")}>
      {shown.map(({ name, variables }, depth) => (
        <p key={depth}>
          <span class="owner">{name ? t("In {0}:", name) : t("Outside the functions:")}</span>
          {variables.map(({ name, text, isNew }) => (
            <code key={name} class={classes(isNew && "new")}>
              {nameOf(name)} = <b>{text}</b>
            </code>
          ))}
        </p>
      ))}
    </div>
  );
}
