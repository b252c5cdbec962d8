// Kinds that can be had with one tap. A name is marked with # so that it is translated only as a name.
import { text } from "../../text/index.ts";

export const PRESETS = [
  { name: text("#tree"), colour: 0x2f9e44, emoji: "🌲" },
  { name: text("#fire"), colour: 0xff6b1a, emoji: "🔥" },
  { name: text("#ash"), colour: 0x8a8a8a, emoji: "🌫️" },
  { name: text("#water"), colour: 0x2f8fc6, emoji: "💧" },
  { name: text("#grass"), colour: 0x6cc45f, emoji: "🌱" },
  { name: text("#flower"), colour: 0xff8fc7, emoji: "🌸" },
  { name: text("#leaf"), colour: 0xd98324, emoji: "🍂" },
  { name: text("#rock"), colour: 0x9aa3b2, emoji: "🪨" },
  { name: text("#sand"), colour: 0xe3cf8f, emoji: "🏖️" },
  { name: text("#rabbit"), colour: 0xe8eef5, emoji: "🐇" },
  { name: text("#fox"), colour: 0xff7a33, emoji: "🦊" },
  { name: text("#eagle"), colour: 0x59c2ff, emoji: "🦅" },
  { name: text("#sheep"), colour: 0xf3ead8, emoji: "🐑" },
  { name: text("#wolf"), colour: 0x8d7bd6, emoji: "🐺" },
  { name: text("#bee"), colour: 0xffd43b, emoji: "🐝" },
  { name: text("#ant"), colour: 0xc2573a, emoji: "🐜" },
  { name: text("#fish"), colour: 0x4df3ff, emoji: "🐟" },
  { name: text("#shark"), colour: 0x6f8fb3, emoji: "🦈" },
  { name: text("#coral"), colour: 0xff6f8e, emoji: "🪸" },
  { name: text("#person"), colour: 0xf2c063, emoji: "🙂" },
  { name: text("#zombie"), colour: 0xa3d65c, emoji: "🧟" },
  { name: text("#germ"), colour: 0xc65cff, emoji: "🦠" },
  { name: text("#house"), colour: 0xb98a5e, emoji: "🏠" },
  { name: text("#star"), colour: 0xfff3a3, emoji: "⭐" },
];
