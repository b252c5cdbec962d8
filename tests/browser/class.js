// A teacher and pupils, as the tests of tasks and classes play them.
import { readFileSync } from "node:fs";
import { expect } from "./site.js";

export const linkIn = (page) => page.getByRole("textbox", { name: "Link", exact: true }).inputValue();

/** Follows a link without loading the page again. */
export const follow = (page, link) => page.evaluate((hash) => location.assign(hash), link.slice(link.indexOf("#")));

/** Sets the board as a task, and gives its link. `when` is the label of the time at which a question is answered. */
export async function setTask(app, title, questions) {
  const { page } = app;
  await app.button("Share").click();
  await app.button("Set as a task…").click();
  await page.getByLabel("Title").fill(title);
  for (const [place, { text, when }] of questions.entries()) {
    if (place > 0) await app.button("Add a question").click();
    await page.getByRole("textbox", { name: `Question ${place + 1}` }).fill(text);
    if (when) await page.getByLabel(`When pupils answer question ${place + 1}`).selectOption(when);
  }
  await app.button("Make the link").click();
  const link = await linkIn(page);
  await page.keyboard.press("Escape");
  return link;
}

/** Leaves the dialog open at the hand-in's link, and gives that. */
export async function handIn(app, name, answers = {}) {
  const { page } = app;
  await app.button("Hand in").click();
  await page.getByLabel("Your name").fill(name);
  for (const [question, answer] of Object.entries(answers)) await page.getByLabel(question).fill(answer);
  await app.button("Make my link").click();
  return linkIn(page);
}

export async function downloadBy(app, button) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.button(button).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

/** Pastes links into a class that has none yet. */
export async function collect(app, text) {
  await app.menu("Open…");
  await app.button("A class’s hand-ins…").click();
  await app.page.getByLabel("Paste the pupils’ links").fill(text);
  await app.button("Add").click();
  await expect(app.button("Save as CSV")).toBeEnabled();
}
