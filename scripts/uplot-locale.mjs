const BROWSER_LANGUAGE = "nav.language";

/**
 * As it loads, uPlot makes a number format for `navigator.language`. That throws under a language such as `en-US@posix`
 * or `C`. The charts format their own numbers, so uPlot is given a fixed language.
 * @type {import("vite").Plugin}
 */
export const uplotLocale = {
  name: "uplot-locale",
  transform: {
    filter: { id: /uplot.*\.js$/ },
    handler(code) {
      if (!code.includes(BROWSER_LANGUAGE)) throw new Error("uPlot has changed. Update scripts/uplot-locale.mjs.");
      return code.replaceAll(BROWSER_LANGUAGE, '"en"');
    },
  },
};
