import { Code } from "lucide-static";
import { writeLife } from "../state/program.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";

/** Leads to the editor for Python, at a step of its path. */
export function WriteLifeButton({ step }: { step: number }) {
  return <Button label={t("Write Life in Python")} icon={Code} onClick={() => writeLife(step)} />;
}
