import { useState } from "preact/hooks";
import { applyEngineSettings, engineSettings, MEMORY_LIMITS } from "../../shell/engine-settings.ts";
import { keepLoadedFiles } from "../../shell/offline.ts";
import { board, stage } from "../../state/board.ts";
import { prefer } from "../../storage/preferences.ts";
import { speak } from "../../text/download.ts";
import { currentLanguage, t } from "../../text/index.ts";
import { LANGUAGES } from "../../text/languages.ts";
import { formatExact } from "../../text/numbers.ts";
import { Note, Problem, Section } from "../../ui/blocks.tsx";
import { Segmented, Select } from "../../ui/fields.tsx";
import { Dialog } from "../../ui/modal.tsx";

const MIB = 2 ** 20;

const sizeLabel = (mebibytes: number) =>
  mebibytes < 1024 ? `${formatExact(mebibytes)} MiB` : `${formatExact(mebibytes / 1024)} GiB`;

function configure(changes: Parameters<typeof prefer>[0]): Promise<unknown> {
  prefer(changes);
  return applyEngineSettings(stage);
}

function Usage() {
  const algorithm = board.algorithm === "tiles" ? t("Tiles") : "HashLife";
  const memory = sizeLabel(Math.ceil(board.memory / MIB));
  return <Note>{t("Now running on {0}, using {1} of memory.", algorithm, memory)}</Note>;
}

export default function Settings({ onClose }: { onClose(): void }) {
  const [hasFailed, setFailed] = useState(false);
  const settings = engineSettings();

  async function switchLanguage(language: string): Promise<void> {
    try {
      await speak(language);
    } catch {
      return setFailed(true);
    }
    setFailed(false);
    prefer({ language });
    keepLoadedFiles();
  }

  return (
    <Dialog title={t("Language and settings")} onClose={onClose}>
      <Select
        label={t("Language")}
        hint={t("Languages other than English are machine-translated.")}
        options={Object.entries(LANGUAGES).map(([value, label]) => ({ label, value }))}
        value={currentLanguage()}
        onChange={switchLanguage}
      />
      <Problem>{hasFailed && t("This language could not be downloaded. Try again when you are online.")}</Problem>
      <Section title={t("Engine")}>
        <Segmented<typeof settings.algorithm>
          label={t("Algorithm")}
          hint={t(
            "Tiles suit chaos, and HashLife suits patterns that repeat. The result is the same; only the speed differs.",
          )}
          options={[
            { label: t("Automatic"), value: "automatic" },
            { label: t("Tiles"), value: "tiles" },
            { label: "HashLife", value: "hashlife" },
          ]}
          value={settings.algorithm}
          onChange={(algorithm) => configure({ algorithm })}
        />
        <Select
          label={t("Memory limit")}
          hint={t("On reaching it, the board pauses with the pattern intact.")}
          options={MEMORY_LIMITS.map((value) => ({ label: sizeLabel(value), value }))}
          value={settings.memoryLimit}
          onChange={(memoryLimit) => configure({ memoryLimit })}
        />
        <Usage />
      </Section>
    </Dialog>
  );
}
