import { currentLanguage, failure } from "./index.ts";

const LONGEST_IN_FULL = 12;

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const formats = new Map<string, Intl.NumberFormat>();

/** Every digit, in groups. Making a format is slow, and this runs in every frame. */
export function formatExact(value: number | bigint): string {
  const language = currentLanguage();
  const format = formats.get(language) ?? new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
  formats.set(language, format);
  return format.format(value);
}

export const superscript = (exponent: number): string =>
  String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));

/** A whole number: in full while that is easy to read, and beyond that like 1.26 × 10³⁰. */
export function formatCount(count: string | number | bigint): string {
  const value = BigInt(typeof count === "number" ? Math.round(count) : count);
  const digits = String(value < 0n ? -value : value);
  if (digits.length <= LONGEST_IN_FULL) return formatExact(value);
  const leading = Number(digits.slice(0, 3)) / (value < 0n ? -100 : 100);
  return `${formatExact(leading)} × 10${superscript(digits.length - 1)}`;
}

const decimalMark = (): string => formatExact(0.5).charAt(1);

/** A number for a box in which it can be changed: every digit, and no groups. */
export const formatTyped = (value: number): string => String(value).replace(".", decimalMark());

/** Full-width digits, letters, marks and spaces, as a Chinese keyboard types them, become the ordinary ones. */
export const toAscii = (typed: string): string =>
  typed.normalize("NFKC").replaceAll("。", ".").replaceAll("、", ",").replaceAll("−", "-");

/**
 * A number as it is typed or shown in the page's language, in the notation of programs: 1.103 in Vietnamese becomes
 * 1103, and 1.26 × 10³⁰ becomes 1.26e30. What is not a number comes back for its reader to refuse.
 */
export function plainNumber(typed: string, { isWhole = true } = {}): string {
  const text = toAscii(typed.replace(new RegExp(`[${SUPERSCRIPTS}]+`), "^$&"))
    .trim()
    .replace(/\s*[×x*]\s*10\s*\^\s*/i, "e");
  const [, sign, digits, power = ""] = /^(-?)([\d.,\s]*\d)(\s*[e^].*)?$/i.exec(text) ?? [];
  if (!digits) return text;
  const decimal = decimalMark();
  // 1.000 is one to some and a thousand to others. It passes only where the language and the kind of number agree.
  const loneMark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(digits)?.[1];
  const expectsFraction = /e/i.test(power);
  const isDoubtful = loneMark === decimal ? isWhole && !expectsFraction : loneMark && expectsFraction;
  if (isDoubtful) {
    throw failure("“{0}” could be read in two ways. Write it without a mark between the thousands.", typed.trim());
  }
  const [whole, ...fractions] = digits.split(decimal);
  // A mark that comes twice cannot be a decimal one.
  if (fractions.length > 1) return sign + ungrouped(digits) + power;
  if (fractions.some((fraction) => /\D/.test(fraction))) return text;
  return sign + [ungrouped(whole), ...fractions].join(".") + power;
}

/** Marks are dropped only between groups of three, so that 1,5 is never taken for 15. */
const ungrouped = (digits: string): string =>
  /^[1-9]\d{0,2}([.,\s])\d{3}(\1\d{3})*$/.test(digits) ? digits.replace(/\D/g, "") : digits;
