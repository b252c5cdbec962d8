import { Code } from "lucide-static";
import { writeLife } from "../state/program.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";

/** Filled in by the build. It is null in a build without Python. */
declare const PYTHON_FILES: object | null;

/** Leads to the editor for Python, at a step of its path. */
export function WriteLifeButton({ step }: { step: number }) {
  if (!PYTHON_FILES) return null;
  return <Button label={t("Write Life in Python")} icon={Code} onClick={() => writeLife(step)} />;
}
