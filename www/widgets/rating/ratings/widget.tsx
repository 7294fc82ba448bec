import type { PlayedMatch } from "../../../api/played-match.js";
import { oneOf } from "../../../api/problems.js";
import { engine } from "../../../api/rating-engine.js";
import type { System } from "../../../generated/types.js";
import { rating } from "../../../locales/en/rating/words.js";
import type { Widget } from "../../mount.js";
import { sourceOf } from "../../source.js";
import { announce, type Keeper, storedWidget } from "../../stored.js";
import { Club, type Work } from "./club.js";
import { filesIn, RatingsView } from "./view.js";

function check({ source, file, dateOrder, columns, added, options }: Work): Work {
  const isMatch = ({ a, b, score }: PlayedMatch) =>
    [a, b].flat().every((name) => typeof name === "string") && Number.isFinite(score);
  const isFile =
    file === undefined ||
    (typeof file.name === "string" && (file.bytes === undefined || typeof file.bytes === "string"));
  if (!isFile || !Object.values(added).every((matches) => matches.every(isMatch))) throw new TypeError("not a log");
  oneOf(Object.keys(rating.systems), options.system === undefined ? "elo" : options.system, "system");
  return {
    source: oneOf(["example", "file", "none"], source, "source"),
    file,
    dateOrder,
    columns: columns?.map(([title, meaning]) => [title.normalize(), meaning.normalize()]),
    added,
    options,
  };
}

const keeper: Keeper<Work> = {
  engine,
  check,
  async read(host) {
    const blob = await sourceOf(host);
    const [file] = blob ? await filesIn(blob, host.getAttribute("src")?.split("/").at(-1) ?? "") : [];
    return check({
      source: file ? "file" : "example",
      file,
      added: {},
      options: { system: (host.getAttribute("system") ?? "elo") as System },
    });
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
