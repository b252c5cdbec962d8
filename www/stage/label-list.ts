// LEGACY: import these from overlays.tsx, which the shell renders.
export { jumpToLabel as jumpTo, nameOfLabel as nameOf } from "./overlays.tsx";
export function addLabelList(..._: unknown[]): void {}
