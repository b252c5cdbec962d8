import { Copy } from "lucide-static";
import { useState } from "preact/hooks";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { copyText, succeeds } from "../ui/transfer.ts";

interface CopyableProps {
  label: string;
  value: string;
  /** Says that it has been copied. */
  confirmation: string;
  /** How an earlier attempt to copy it went. */
  isCopied?: boolean;
}

/** Text to take away, with a button that copies it and a line that says how that went. */
export function Copyable({ label, value, confirmation, isCopied }: CopyableProps) {
  const [attempt, setAttempt] = useState<{ value: string; isCopied: boolean }>();
  const outcome = attempt?.value === value ? attempt.isCopied : isCopied;
  const refusal = t("The browser did not allow copying. Select the text and copy it yourself.");
  const copy = async () => setAttempt({ value, isCopied: await succeeds(copyText(value)) });
  return (
    <div class="field">
      <div class="entry">
        <input
          type="text"
          readOnly
          value={value}
          aria-label={label}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button label={t("Copy")} icon={Copy} onClick={copy} />
      </div>
      <p class="note" role="status">
        {outcome !== undefined && (outcome ? confirmation : refusal)}
      </p>
    </div>
  );
}
