// The ways to open what a person has picked, dropped or pasted. Each asks if it is in doubt, and tells of any refusal.
import { fetched } from "../runtime/network.ts";
import { pickFiles } from "../ui/transfer.ts";

const script = () => fetched(import("./open-input.ts"));

export async function openText(text: string): Promise<void> {
  await (await script()).openText(text);
}

export async function openFiles(files: File[]): Promise<void> {
  await (await script()).openFiles(files);
}

export async function chooseFiles(): Promise<void> {
  await openFiles(await pickFiles());
}
