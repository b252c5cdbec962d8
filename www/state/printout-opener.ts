// The marking feature's part in opening files.
import { signal } from "@preact/signals";

/** Sees texts and files before they are read as patterns, and tells whether it has taken them all as printouts. */
export const printoutOpener = signal<(files: File[]) => Promise<boolean>>();
