import { networkFailure } from "../runtime/network.ts";

const isStyled = () => getComputedStyle(document.documentElement).getPropertyValue("--board") !== "";

/** The board takes its size and colours from the stylesheet, and WebKit runs a module without waiting for that. */
export async function stylesheet(): Promise<void> {
  if (!isStyled() && document.readyState !== "complete") {
    await new Promise((loaded) => addEventListener("load", loaded));
  }
  if (!isStyled()) throw networkFailure();
}
