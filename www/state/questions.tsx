// Dialogs that code in the middle of something puts to a person. They cannot outlast it, so they are not in the route.
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { failure } from "../text/index.ts";
import { Row } from "../ui/blocks.tsx";
import { Button } from "../ui/buttons.tsx";
import { Entry } from "../ui/fields.tsx";
import { Dialog } from "../ui/modal.tsx";

export const questions = signal<{ id: number; dialog: VNode }[]>([]);
let lastId = 0;

/** Shows a `Dialog` until it calls `answer`. The answer is undefined if it is dismissed. */
export function ask<Value>(draw: (answer: (value?: Value) => void) => VNode): Promise<Value | undefined> {
  return new Promise((resolve) => {
    lastId++;
    const id = lastId;
    const dialog = draw((value) => {
      questions.value = questions.value.filter((question) => question.id !== id);
      resolve(value);
    });
    questions.value = [...questions.peek(), { id, dialog }];
  });
}

/** The first choice is the usual one. */
export function choose<Value>(
  title: string,
  question: ComponentChildren,
  choices: { label: string; value: Value }[],
): Promise<Value | undefined> {
  return ask<Value>((answer) => (
    <Dialog title={title} onClose={() => answer()}>
      {typeof question === "string" ? <p>{question}</p> : question}
      <Row>
        {choices.map(({ label, value }, index) => (
          <Button key={label} label={label} primary={index === 0} onClick={() => answer(value)} />
        ))}
      </Row>
    </Dialog>
  ));
}

interface TextQuestion {
  title: string;
  label: string;
  value: string;
  action?: string;
  /** In characters. */
  longest: number;
  /** If it fails, the dialog stays open with the reason. */
  onSubmit(text: string): Promise<unknown>;
  /** Goes below the box, and gets the way to close the dialog. */
  below?(close: () => void): ComponentChildren;
}

/** Asks for one line of text. */
export function askForText({ title, longest, onSubmit, below, ...entry }: TextQuestion): Promise<unknown> {
  return ask((close) => {
    async function submit(typed: string): Promise<void> {
      const text = typed.trim();
      if (!text || [...text].length > longest) throw failure("Type from 1 to {0} characters.", String(longest));
      await onSubmit(text);
      close();
    }
    return (
      <Dialog title={title} onClose={close}>
        <Entry {...entry} onSubmit={submit} />
        {below?.(close)}
      </Dialog>
    );
  });
}
