// The marking feature's part in opening a file.
import { signal } from "@preact/signals";

/**
 * Sees each text or file before it is read as a pattern. It gives true if it has opened it as a printout, false if it is
 * no printout, and undefined if the person would not say.
 */
export const printoutOpener = signal<(content: string | Uint8Array) => Promise<boolean | undefined>>();
