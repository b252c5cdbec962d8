import { failure } from "../text/index.ts";
import { entry } from "./controls.ts";
import { openDialog } from "./dialog.ts";
import type { Child } from "./dom.ts";

interface Question {
  label: string;
  value: string;
  action?: string;
  longest: number;
}

/** A dialog for one line of text. It stays open, with the reason, if `use` fails. */
export function askForText(
  title: string,
  { longest, ...question }: Question,
  use: (text: string) => Promise<unknown>,
  ...below: Child[]
): HTMLDialogElement {
  const submit = async (typed: string) => {
    const text = typed.trim();
    if (!text || [...text].length > longest) throw failure("Type from 1 to {0} characters.", String(longest));
    await use(text);
    dialog.close();
  };
  const box = entry({ ...question, submit });
  const dialog = openDialog(title, box, ...below);
  box.input.select();
  return dialog;
}
