import { engine } from "../../../api/rating-engine.js";
import type { System } from "../../../generated/types.js";
import type { Widget } from "../../mount.js";
import { sourceOf } from "../../source.js";
import { announce, type Keeper, storedWidget } from "../../stored.js";
import { Club, type Work } from "./club.js";
import { filesIn, RatingsView } from "./view.js";

const keeper: Keeper<Work> = {
  engine,
  check({ source, file, dateOrder, added, options }) {
    if (!["example", "file", "none"].includes(source) || !Object.values(added).every(Array.isArray) || !options)
      throw new TypeError("not a log");
    return { source, file, dateOrder, added, options };
  },
  async read(host) {
    const blob = await sourceOf(host);
    const [file] = blob ? await filesIn(blob, host.getAttribute("src")?.split("/").at(-1) ?? "") : [];
    return {
      source: file ? "file" : "example",
      file,
      added: {},
      options: { system: (host.getAttribute("system") ?? "elo") as System },
    };
  },
};

/** `<duelab-ratings>` */
export function ratingsWidget(host: HTMLElement): Widget {
  const club: Club = new Club({} as Work, () => announce(host, { options: club.history.present.options }));
  const widget = storedWidget(host, club, keeper, ["system"], () => <RatingsView club={club} />);
  // A log of the tag's own that can't be read is the tag's error.
  return {
    ...widget,
    state: () =>
      club.status !== "ready" || club.results || club.history.canUndo
        ? club.status
        : club.problems.length > 0
          ? "error"
          : club.stage && "ready",
  };
}
