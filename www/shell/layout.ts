// LEGACY: use state/route.ts.
import { makeWay as current } from "../state/route.ts";

export { hasRoomForPanel } from "../state/route.ts";
export const makeWay = (_app: unknown): void => current();
