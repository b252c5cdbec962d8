// What a newcomer sees first: rings of chance, mirrored eight ways, which Life keeps symmetrical.

const RADIUS = 44;
/** Each of these stays lively for as long as it is shown. */
const SEEDS = [1520, 2352, 1813, 2554, 1667, 262];

/** As RLE, around the origin. Any whole number will do, and they repeat after a few. */
export function mandala(number: number): string {
  let state = SEEDS[number % SEEDS.length];
  const chance = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const isInRing = (x: number, y: number) => Math.hypot(x, y) < RADIUS && Math.hypot(x, y) % 18 < 8;
  const eighth = Array.from({ length: RADIUS + 1 }, (_, x) =>
    Array.from({ length: x + 1 }, (_, y) => (chance() < 0.4 && isInRing(x, y) ? "o" : "b")),
  );
  const distances = Array.from({ length: 2 * RADIUS + 1 }, (_, place) => Math.abs(place - RADIUS));
  const rows = distances.map((y) => distances.map((x) => eighth[Math.max(x, y)][Math.min(x, y)]).join(""));
  return `#CXRLE Pos=-${RADIUS},-${RADIUS}\nx = ${rows.length}, y = ${rows.length}\n${rows.join("$")}!`;
}
