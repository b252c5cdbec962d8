// The way into writing on the board. The tool is loaded on demand.
import { Tag } from "lucide-static";
import { fetched } from "../../runtime/network.ts";
import type { App } from "../../shell/app.ts";
import { addLabelList } from "../../stage/label-list.ts";
import { t } from "../../text/index.ts";
import type { LabelTool } from "./tool.ts";

export let labelTool: () => Promise<LabelTool>;

export default function labels(app: App): void {
  let tool: LabelTool | undefined;
  labelTool = async () => {
    const { LabelTool } = await fetched(import("./tool.ts"));
    tool ??= new LabelTool(app);
    return tool;
  };
  addLabelList(app.stage, app.signal);
  const run = async () => (await labelTool()).begin();
  app.action({ label: t("Labels and arrows"), icon: Tag, keys: ["A"], place: "edit", run });
}
