// The menu's dialogs, each loaded when it is first opened.

import { Archive, FastForward, GraduationCap, Image, Keyboard, Settings } from "lucide-static";
import { fetched } from "../core/network.ts";
import type { App } from "../shell/app.ts";
import { t } from "../text/index.ts";

export default (app: App): void => {
  const opening = (load: () => Promise<{ default(app: App): unknown }>) => async () =>
    (await fetched(load())).default(app);
  const [saves, pictures, goTo, settings, keys] = [
    () => import("../dialogs/saves.ts"),
    () => import("../dialogs/pictures.ts"),
    () => import("../dialogs/go-to.ts"),
    () => import("../dialogs/settings.ts"),
    () => import("../dialogs/keys.ts"),
  ].map(opening);
  app.command({ label: t("Saves and earlier work…"), icon: Archive, place: "file", run: saves });
  app.command({ label: t("Picture or animation…"), icon: Image, place: "file", run: pictures });
  app.command({ label: t("Go to generation…"), icon: FastForward, keys: ["G"], place: "edit", run: goTo });
  app.command({ label: t("Language and settings…"), icon: Settings, place: "help", run: settings });
  const tour = async () => (await fetched(import("../tour/index.ts"))).startTour(app);
  app.command({ label: t("Tour: the rules of Life"), icon: GraduationCap, place: "help", run: tour });
  app.command({ label: t("Keys and gestures"), icon: Keyboard, keys: ["?"], place: "help", run: keys });
};
