import type { App } from "../../shell/app.ts";
import { buildChrome } from "../../shell/chrome.ts";
import { applyEngineSettings, engineSettings, MEMORY_LIMITS } from "../../shell/engine-settings.ts";
import { keepLoadedFiles } from "../../shell/offline.ts";
import { prefer } from "../../storage/preferences.ts";
import { speak } from "../../text/download.ts";
import { currentLanguage, t } from "../../text/index.ts";
import { LANGUAGES } from "../../text/languages.ts";
import { formatExact } from "../../text/numbers.ts";
import { note, section, segmented, select } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";

const MIB = 2 ** 20;

const sizeLabel = (mebibytes: number) =>
  mebibytes < 1024 ? `${formatExact(mebibytes)} MiB` : `${formatExact(mebibytes / 1024)} GiB`;

export default function openSettings(page: App): HTMLDialogElement {
  const [app, end] = page.branch();
  const settings = engineSettings();
  const set = (changes: Parameters<typeof prefer>[0]) => {
    prefer(changes);
    return applyEngineSettings(app.stage);
  };
  const switchLanguage = async (language: string) => {
    try {
      await speak(language);
    } catch {
      return app.notify(t("This language could not be downloaded. Try again when you are online."), { kind: "error" });
    } finally {
      dialog.close();
    }
    prefer({ language });
    keepLoadedFiles();
    openSettings(buildChrome(app.shell)).querySelector("select")?.focus();
  };
  const usage = note();
  app.watch(
    ({ algorithm, memory }) => [algorithm === "tiles" ? t("Tiles") : "HashLife", sizeLabel(Math.ceil(memory / MIB))],
    ([algorithm, memory]) => usage.replaceChildren(t("Now running on {0}, using {1} of memory.", algorithm, memory)),
  );
  const dialog = openDialog(
    t("Language and settings"),
    select({
      label: t("Language"),
      hint: t("Languages other than English are machine-translated."),
      options: Object.entries(LANGUAGES).map(([value, label]) => ({ label, value })),
      value: currentLanguage(),
      change: switchLanguage,
    }),
    section(
      t("Engine"),
      segmented<typeof settings.algorithm>({
        label: t("Algorithm"),
        hint: t(
          "Tiles suit chaos, and HashLife suits patterns that repeat. The result is the same; only the speed differs.",
        ),
        options: [
          { label: t("Automatic"), value: "automatic" },
          { label: t("Tiles"), value: "tiles" },
          { label: "HashLife", value: "hashlife" },
        ],
        value: settings.algorithm,
        change: (algorithm) => set({ algorithm }),
      }),
      select({
        label: t("Memory limit"),
        hint: t("On reaching it, the board pauses with the pattern intact."),
        options: MEMORY_LIMITS.map((value) => ({ label: sizeLabel(value), value })),
        value: settings.memoryLimit,
        change: (memoryLimit) => set({ memoryLimit }),
      }),
      usage,
    ),
  );
  dialog.addEventListener("close", end);
  return dialog;
}
