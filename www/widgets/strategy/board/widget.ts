// `<duelab-tictactoe>`
import { boards } from "../../../engine/boards.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { automataLab } from "../automata-lab.js";
import { BoardModel, check, type Work } from "./model.js";
import { BoardView } from "./view.js";

async function read(host: HTMLElement): Promise<Work> {
  const heaps = host.getAttribute("heaps")?.match(/[^\s,]+/g);
  return check({
    game: host.getAttribute("game") ?? "tic-tac-toe",
    heaps: heaps?.map(Number) ?? [3, 4, 5],
    actions: [],
    opponent: host.getAttribute("opponent") ?? "nobody",
  } as Work);
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...automataLab,
    engine: boards,
    attributes: ["game", "heaps", "opponent"],
    createModel: (keeper) => new BoardModel(keeper),
    read: async () => ({ work: await read(host) }),
    check,
    nameOf: ({ game }, language) => automataLab.words.in(language).board.games[game],
    describe: ({ work }) => work,
    View: BoardView,
  });
