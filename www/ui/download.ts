/** Hands a table to the reader. The byte-order mark tells Excel that it is UTF-8. */
export const downloadCsv = (name: string, csv: string): void => download(`${name}.csv`, "text/csv", `\ufeff${csv}`);

/** Hands a text file to the reader. */
export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
