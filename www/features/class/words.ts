// A pupil's line of the table in words, for the page and for the CSV.
import type { Standing } from "../../generated/vivarium.js";
import type { ClassRecord } from "../../storage/classes.ts";
import { currentLanguage, sentences, t, text, translate } from "../../text/index.ts";
import type { OpenClass, Pupil } from "./open-class.ts";

type Tone = "good" | "bad" | "doubt" | "plain";

/** Where there is a `reason`, it takes the place of what was found in the work itself. */
const STANDINGS: Record<Standing, { verdict: string; tone: Tone; reason?: string }> = {
  received: { verdict: text("Handed in"), tone: "plain", reason: "" },
  solved: { verdict: text("Solved"), tone: "good" },
  unsolved: { verdict: text("Not solved"), tone: "bad" },
  right: { verdict: text("Right"), tone: "good" },
  wrong: { verdict: text("Not yet right"), tone: "bad" },
  unjudged: { verdict: text("Cannot be judged"), tone: "doubt" },
  notRun: { verdict: text("Not run yet"), tone: "plain" },
  cut: { verdict: text("Link cut off"), tone: "doubt" },
  unreadable: { verdict: text("Cannot be read"), tone: "doubt" },
  noLink: { verdict: text("No link"), tone: "doubt" },
  otherTask: { verdict: text("Another task"), tone: "doubt", reason: text("It does not answer this class’s task.") },
  changedPuzzle: {
    verdict: text("Changed puzzle"),
    tone: "doubt",
    reason: text("This is not the puzzle that was set, so it gets no verdict."),
  },
  changedRule: {
    verdict: text("Changed rule"),
    tone: "doubt",
    reason: text("It is for another rule than the task’s, so it gets no verdict."),
  },
  unconfirmed: {
    verdict: text("Unknown task"),
    tone: "doubt",
    reason: text("It gets a verdict once you have chosen the task that you set."),
  },
};

export const toneOf = ({ mark }: Pupil): Tone => (mark ? STANDINGS[mark.standing].tone : "plain");

export const verdictOf = ({ mark }: Pupil): string =>
  mark ? translate(STANDINGS[mark.standing].verdict) : t("Checking…");

export function nameOf({ work, number, examined }: Pupil, isHidden: boolean): string {
  return (!isHidden && (examined?.facts.name ?? work.name)) || t("Pupil {0}", number);
}

export const repeatOf = ({ mark }: Pupil): string =>
  mark && mark.turn > 1 ? t("Hand-in {0} from this name.", mark.turn) : "";

export function reasonsOf(pupil: Pupil, hidesNames: boolean): string {
  const { work, examined, mark } = pupil;
  if (!mark || !examined) return "";
  const { reason } = STANDINGS[mark.standing];
  const found = reason === undefined ? examined.reasons.map(translate) : [translate(reason)];
  // A link that is sent under another name may have been copied.
  const isListedOtherwise =
    work.name !== "" && work.name.localeCompare(examined.facts.name, undefined, { sensitivity: "base" }) !== 0;
  return sentences(
    ...found,
    repeatOf(pupil),
    isListedOtherwise && !hidesNames && t("It is listed under “{0}”.", work.name),
  );
}

/** The task's questions, with a heading for each further answer that a hand-in for another task has. */
export function questionsOf(open: OpenClass): string[] {
  const asked = open.task?.assignment?.questions ?? [];
  const count = Math.max(asked.length, ...open.pupils.map(({ examined }) => examined?.facts.answers.length ?? 0));
  return Array.from({ length: count }, (_, place) => asked[place]?.text ?? t("Question {0}", place + 1));
}

/** An answer to another question than its column's comes after that question. */
export function answersOf({ examined }: Pupil, questions: string[]): string[] {
  return questions.map((heading, place) => {
    const answer = examined?.facts.answers[place] ?? "";
    const asked = examined?.assignment?.questions[place]?.text ?? heading;
    return answer && asked !== heading ? `(${asked}) ${answer}` : answer;
  });
}

export const titleOf = ({ title, taskTitle }: ClassRecord): string => title || taskTitle || t("Class");

export const dateOf = ({ madeAt }: ClassRecord): string =>
  new Date(madeAt).toLocaleString(currentLanguage(), { dateStyle: "medium", timeStyle: "short" });
