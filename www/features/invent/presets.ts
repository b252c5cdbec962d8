// What can be had with one tap. A name is marked with # so that it is translated only as a name.
import { text } from "../../text/index.ts";

export const GRASS = { name: text("#grass"), colour: 0x6cc45f, emoji: "🌱" };

export const KINDS: { name: string; colour: number; emoji: string; isAnimal?: boolean }[] = [
  { name: text("#tree"), colour: 0x2f9e44, emoji: "🌲" },
  { name: text("#fire"), colour: 0xff6b1a, emoji: "🔥" },
  { name: text("#ash"), colour: 0x8a8a8a, emoji: "🌫️" },
  { name: text("#water"), colour: 0x2f8fc6, emoji: "💧" },
  GRASS,
  { name: text("#flower"), colour: 0xff8fc7, emoji: "🌸" },
  { name: text("#leaf"), colour: 0xd98324, emoji: "🍂" },
  { name: text("#rock"), colour: 0x9aa3b2, emoji: "🪨" },
  { name: text("#sand"), colour: 0xe3cf8f, emoji: "🏖️" },
  { name: text("#rabbit"), colour: 0xe8eef5, emoji: "🐇", isAnimal: true },
  { name: text("#fox"), colour: 0xff7a33, emoji: "🦊", isAnimal: true },
  { name: text("#eagle"), colour: 0x59c2ff, emoji: "🦅", isAnimal: true },
  { name: text("#sheep"), colour: 0xf3ead8, emoji: "🐑", isAnimal: true },
  { name: text("#wolf"), colour: 0x8d7bd6, emoji: "🐺", isAnimal: true },
  { name: text("#bee"), colour: 0xffd43b, emoji: "🐝", isAnimal: true },
  { name: text("#ant"), colour: 0xc2573a, emoji: "🐜", isAnimal: true },
  { name: text("#fish"), colour: 0x4df3ff, emoji: "🐟", isAnimal: true },
  { name: text("#shark"), colour: 0x6f8fb3, emoji: "🦈", isAnimal: true },
  { name: text("#coral"), colour: 0xff6f8e, emoji: "🪸" },
  { name: text("#person"), colour: 0xf2c063, emoji: "🙂" },
  { name: text("#zombie"), colour: 0xa3d65c, emoji: "🧟" },
  { name: text("#germ"), colour: 0xc65cff, emoji: "🦠" },
  { name: text("#house"), colour: 0xb98a5e, emoji: "🏠" },
  { name: text("#star"), colour: 0xfff3a3, emoji: "⭐" },
];

/** The land that lies wherever no other does. */
export const SOIL = text("#soil");

export const LANDS = [
  { name: text("#lake"), colour: 0x2478b4, emoji: "", blocks: true },
  { name: text("#wall"), colour: 0x7a7f8a, emoji: "", blocks: true },
  { name: text("#forest"), colour: 0x1f6b35, emoji: "🌲", blocks: false },
  { name: text("#desert"), colour: 0xb08a4f, emoji: "", blocks: false },
  { name: text("#field"), colour: 0x8fae5d, emoji: "", blocks: false },
];

export const AMOUNTS = [
  { name: text("#smoke"), colour: 0xa39b92 },
  { name: text("#scent"), colour: 0xd86bff },
  { name: text("#food"), colour: 0x7fd04f },
  { name: text("#heat"), colour: 0xff5a36 },
];

export const TRAITS = [
  { name: text("#speed"), isShare: true },
  { name: text("#fertility"), isShare: true },
  { name: text("#strength"), isShare: false },
  { name: text("#lifespan"), isShare: false },
];
