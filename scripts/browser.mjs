import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** @param {string[]} names */
const onPath = (names) =>
  names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));

/** The browser named by FIREFOX, else one on the PATH. */
export const findFirefox = () =>
  process.env.FIREFOX || onPath(["firefox", "firefox-esr"]).find((file) => existsSync(file));

/** The browser named by CHROMIUM, else one on the PATH, else Playwright's own. */
export function findChromium() {
  return (
    process.env.CHROMIUM || [...onPath(NAMES), ...ELSEWHERE, chromium.executablePath()].find((file) => existsSync(file))
  );
}

export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  };
}
