// What the lists of starts and of sentences have in common.
import { ArrowDown, ArrowUp, Copy, Ellipsis, Plus, Trash2 } from "lucide-static";
import type { ComponentChildren } from "preact";
import type { InventionChange, LineAction, SentenceMoves, Term } from "../../generated/vivarium.js";
import { t } from "../../text/index.ts";
import { Note } from "../../ui/blocks.tsx";
import { Icon } from "../../ui/buttons.tsx";
import { choose, closed, useOutline, wordAt } from "./editing.ts";
import { TermOptions } from "./term-options.tsx";
import { Option, Options, TrayBelow, Word } from "./word.tsx";

type List = "starts" | "sentences";

interface LineMenuProps {
  list: List;
  line: number;
  title: string;
  moves: SentenceMoves;
  /** Further options. */
  children?: ComponentChildren;
}

/** What can be done with a whole line. */
export function LineMenu({ list, line, title, moves, children }: LineMenuProps) {
  const outline = useOutline();
  const count = outline[list].length;
  const menuOf = (other: number) => wordAt(list, other, "menu");
  const option = (icon: string, label: string, action: LineAction, nextWord: string) => (
    <Option icon={icon} onClick={() => choose({ line: { list, line, action } }, closed(nextWord))}>
      {label}
    </Option>
  );
  const tray = (
    <Options>
      {children}
      {count < outline.limits[list] && option(Copy, t("Copy"), "copy", menuOf(line + 1))}
      {moves.up !== null && option(ArrowUp, t("Move up"), "moveUp", menuOf(moves.up))}
      {moves.down !== null && option(ArrowDown, t("Move down"), "moveDown", menuOf(moves.down))}
      {option(Trash2, t("Delete"), "delete", line < count - 1 ? menuOf(line) : `add to ${list}`)}
    </Options>
  );
  return (
    <Word id={menuOf(line)} title={title} class="line-menu" tray={tray}>
      <Icon svg={Ellipsis} />
    </Word>
  );
}

interface AddLineProps {
  list: List;
  label: string;
  change(subject: Term): InventionChange;
}

/** Asks what the new line is about. */
export function AddLine({ list, label, change }: AddLineProps) {
  const outline = useOutline();
  const count = outline[list].length;
  if (count >= outline.limits[list]) return <Note>{t("The limit of {0} is reached.", outline.limits[list])}</Note>;
  const add = (subject: Term) => choose(change(subject));
  return (
    <TrayBelow>
      <Word
        id={`add to ${list}`}
        title={t("Choose what it is about")}
        class="add"
        tray={<TermOptions options={outline.subjects} onPick={add} />}
      >
        <Icon svg={Plus} />
        {label}
      </Word>
    </TrayBelow>
  );
}
