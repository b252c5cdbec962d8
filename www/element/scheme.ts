// The element is light or dark as its place in the page is, which a media query cannot tell.

/** Gives a function that turns the sheet's dark rules on or off to suit the parent's `color-scheme`. */
export function schemeFollower(parent: ShadowRoot, sheet: CSSStyleSheet, onChange: () => void): () => void {
  const darkRules = [...sheet.cssRules].filter(
    (rule): rule is CSSMediaRule => rule instanceof CSSMediaRule && /color-scheme/.test(rule.conditionText),
  );
  const probe = parent.appendChild(Object.assign(document.createElement("span"), { className: "scheme-probe" }));
  probe.addEventListener("transitionend", onChange);
  return () => {
    const isDark = Number(/\d+/.exec(getComputedStyle(probe).color)) > 127;
    for (const { media } of darkRules) media.mediaText = isDark ? "all" : "not all";
  };
}
