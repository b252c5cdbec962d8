// Steps in when the page's own script never ran. The build puts this inside index.html, as it must work when no other
// file can be fetched. It must parse in old browsers too, so it keeps to the syntax of 2015, and to English.
{
  let isScriptMissing = false;

  /** At a folder's address without its last slash, every file was looked for in the folder above. */
  const lacksSlash = () => !/(\/|\.html?)$/.test(location.pathname);

  /** Going to the right address would never end on a host that takes the slash off again. */
  const startOverWithSlash = () => {
    const page = `<!doctype html>${document.documentElement.outerHTML}`;
    history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
    document.open();
    document.write(page);
    document.close();
  };

  /** @param {Element} splash */
  const apologise = (splash) => {
    const reason = isScriptMissing
      ? "A part of Vivarium could not be downloaded. Check the network, and try again."
      : "This browser is too old. A current Chrome, Edge, Firefox or Safari can run it.";
    splash.innerHTML = `<h1>Vivarium cannot start</h1><p role="alert">${reason}</p>`;
  };

  /** @param {Event} event */
  const noteFailure = (event) => {
    if (event.target instanceof HTMLScriptElement) isScriptMissing = true;
  };

  const check = () => {
    const splash = document.querySelector(".splash:not(.starting)");
    if (!splash) return;
    if (isScriptMissing && lacksSlash()) startOverWithSlash();
    else apologise(splash);
  };

  addEventListener("error", noteFailure, true);
  addEventListener("load", () => setTimeout(check));
}
