import type { ComponentChildren } from "preact";
import { board, stage } from "../../state/board.ts";
import { Card } from "../../ui/blocks.tsx";

interface RuleCardProps {
  title: string;
  /** A spelling without a grid, or the name of a rule file. */
  rule: string;
  text?: string;
  picture?: ComponentChildren;
}

/** A press changes the rule, and keeps the cells and the grid. */
export function RuleCard({ rule, ...card }: RuleCardProps) {
  const isCurrent = !board.isWorld && board.ruleParts.family === rule;
  return <Card {...card} isCurrent={isCurrent} onClick={() => stage.apply({ setRule: { family: rule } })} />;
}
