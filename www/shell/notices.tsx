import { CircleAlert, Info, TriangleAlert } from "lucide-static";
import { autosave } from "../state/board.ts";
import { announcement, dismiss, type Notice, notices } from "../state/notices.ts";
import { t } from "../text/index.ts";
import { Button, CloseButton, Icon } from "../ui/buttons.tsx";

const ICONS = { news: Info, warning: TriangleAlert, error: CircleAlert };

async function saveAndReload(): Promise<void> {
  await autosave.flush();
  location.reload();
}

function NoticeBox({ notice }: { notice: Notice }) {
  const { sentence, kind } = notice;
  const action = notice.action === "reload" ? { label: t("Reload"), run: saveAndReload } : notice.action;
  function act(): unknown {
    dismiss(notice);
    return action?.run();
  }
  return (
    <div class="notice floating" role={kind && "alert"} data-kind={kind}>
      <Icon svg={ICONS[kind ?? "news"]} />
      <p>{sentence}</p>
      {action && <Button label={action.label} onClick={act} />}
      <CloseButton label={t("Dismiss")} onClick={() => dismiss(notice)} />
    </div>
  );
}

export function Notices() {
  return (
    <div class="notices">
      {notices.value.map((notice) => (
        <NoticeBox key={notice.sentence} notice={notice} />
      ))}
    </div>
  );
}

/** Heard by screen readers only. */
export function Announcer() {
  return (
    <p class="unseen" role="status">
      {announcement}
    </p>
  );
}
