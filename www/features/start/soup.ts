import { signal } from "@preact/signals";
import { stage } from "../../state/board.ts";

/** The last soup that Random made. Its density is in per cent. */
export const soup = signal({ size: 80, density: 35, seed: 0 });

export function scatter(changes: Partial<typeof soup.value>): Promise<unknown> {
  soup.value = { ...soup.value, ...changes };
  const { size, density, seed } = soup.value;
  return stage.apply({ random: { side: size, density: density / 100, seed } });
}
