import { currentLanguage } from "./index.ts";

const LONGEST_IN_FULL = 12;

const formats = new Map<string, Intl.NumberFormat>();

/** Every digit, in groups. Making a format is slow, and this runs in every frame. */
export function formatExact(value: number | bigint): string {
  const language = currentLanguage();
  const format = formats.get(language) ?? new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
  formats.set(language, format);
  return format.format(value);
}

export const superscript = (exponent: number): string =>
  String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));

/** A whole number: in full while that is easy to read, and beyond that like 1.26 × 10³⁰. */
export function formatCount(count: string | number | bigint): string {
  const value = BigInt(typeof count === "number" ? Math.round(count) : count);
  const digits = String(value < 0n ? -value : value);
  if (digits.length <= LONGEST_IN_FULL) return formatExact(value);
  const leading = Number(digits.slice(0, 3)) / (value < 0n ? -100 : 100);
  return `${formatExact(leading)} × 10${superscript(digits.length - 1)}`;
}
