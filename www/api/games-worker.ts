import init, { GameJob } from "../generated/games.js";
import { serve } from "./worker.js";

serve(init, GameJob);
