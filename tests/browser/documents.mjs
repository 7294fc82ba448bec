// Ways to use the menu of documents, and to see what the browser holds.
import { button, expect } from "./fixtures.mjs";

export const dialog = (page) => page.getByRole("dialog");

export async function openMenu(scope) {
  await button(scope, "Your work").first().click();
  await expect(dialog(scope)).toContainText("Your work");
}

/** The names in the menu, the latest first. */
export async function documentNames(scope) {
  await openMenu(scope);
  const names = await scope.locator(".document input").evaluateAll((inputs) => inputs.map(({ value }) => value));
  await button(dialog(scope), "Close").click();
  return names;
}

export async function openDocument(scope, name) {
  await openMenu(scope);
  await button(scope, `Open ${name}`).click();
  await expect(dialog(scope)).toHaveCount(0);
}

export const importFile = (scope, name, text) =>
  scope.locator(".toolbar input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Every record of a store of the database, without creating the database. */
export const records = (page, store) =>
  page.evaluate(async (store) => {
    if ((await indexedDB.databases()).length === 0) return [];
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("duelab"));
    const all = await result(database.transaction(store).objectStore(store).getAll());
    database.close();
    return all;
  }, store);

export const storesNothing = (page) =>
  page.evaluate(
    async () => localStorage.length === 0 && (await indexedDB.databases()).length === 0 && location.hash === "",
  );

export async function shareLink(scope) {
  await button(scope, "Share").first().click();
  const link = await dialog(scope).getByLabel("Link", { exact: true }).inputValue();
  await button(dialog(scope), "Close").click();
  return link;
}
