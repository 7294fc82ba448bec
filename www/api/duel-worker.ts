import init, { Job } from "../generated/duel.js";
import { serve } from "./worker.js";

serve(init, Job);
