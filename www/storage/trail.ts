// The row of saves that this tab has shown. At either end of one work's own Undo, Undo and Redo go on along it.
import { computed, signal } from "@preact/signals";
import { storedObject } from "./web-storage.ts";

/** How many saves it has on either side of the present one. */
const LONGEST = 50;

/** Ids of saves. Both lists have the nearest last. */
interface Places {
  earlier: string[];
  /** Undefined while the board shows something that has no save. */
  id: string | undefined;
  later: string[];
}

export class Trail {
  /** It outlasts a reload of this tab, and no more. */
  readonly #stored = storedObject<Places>("sessionStorage", "vivarium-tab-1");
  readonly #places = signal<Places>({ earlier: [], id: undefined, later: [], ...this.#stored.read() });

  readonly present = computed(() => this.#places.value.id);
  readonly earlier = computed(() => this.#places.value.earlier);
  readonly later = computed(() => this.#places.value.later);

  /** Oldest first. */
  get ids(): string[] {
    const { earlier, id, later } = this.#places.value;
    return [...earlier, id, ...later.toReversed()].filter((id) => id !== undefined);
  }

  /** Makes this the newest save. As in any editor, something new ends what could be redone. */
  add(id: string | undefined): void {
    const earlier = [...this.earlier.value, this.present.value].filter((other) => other !== undefined);
    this.#set({ earlier: earlier.filter((other) => other !== id), id, later: [] });
  }

  /** Goes back or on to this save, if it is on the trail. Otherwise it is added. */
  moveTo(id: string): void {
    const { ids } = this;
    const place = ids.indexOf(id);
    if (place < 0) this.add(id);
    else this.#set({ earlier: ids.slice(0, place), id, later: ids.slice(place + 1).reverse() });
  }

  /** Puts another save in the place of one, or just takes that one off. */
  replace(id: string, replacement?: string): void {
    const replaced = (ids: (string | undefined)[]) =>
      ids.flatMap((other) => (other === id ? replacement : other) ?? []);
    this.#set({
      earlier: replaced(this.earlier.value),
      id: replaced([this.present.value]).at(0),
      later: replaced(this.later.value),
    });
  }

  #set({ earlier, id, later }: Places): void {
    const places = { earlier: earlier.slice(-LONGEST), id, later: later.slice(-LONGEST) };
    this.#stored.change(places);
    this.#places.value = places;
  }
}
