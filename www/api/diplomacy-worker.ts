import init, { StudyJob } from "../generated/diplomacy.js";
import { serve } from "./worker.js";

serve(init, StudyJob);
