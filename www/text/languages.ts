/** Each language by its own name. A catalogue is `www/text/<tag>.json`. */
export const LANGUAGES: Record<string, string> = { en: "English", vi: "Tiếng Việt", "zh-Hant": "繁體中文" };

/** The first of these tags that Vivarium speaks. Any Chinese gets Traditional, the only one there is. */
export function bestLanguage(wanted: readonly (string | undefined)[]): string {
  const primary = (tag: string) => tag.toLowerCase().split("-")[0];
  const matches = wanted.map((tag) => Object.keys(LANGUAGES).find((known) => primary(known) === primary(tag ?? "")));
  return matches.find(Boolean) ?? "en";
}
