// Stands where the page keeps something back until a pupil has answered a task's question.
import { Pencil } from "lucide-static";
import { openDialog } from "../state/route.ts";
import { t } from "../text/index.ts";
import { Row } from "../ui/blocks.tsx";
import { Button } from "../ui/buttons.tsx";

export function KeptBack({ children }: { children: string }) {
  return (
    <Row>
      <p>{children}</p>
      <Button label={t("Answer")} icon={Pencil} primary onClick={() => openDialog("answer")} />
    </Row>
  );
}
