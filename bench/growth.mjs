// How time and memory grow when an input is ten times its usual size. Each run has a process of its own.
import { execFileSync } from "node:child_process";
import { JOBS } from "./growth-job.mjs";
import { rounded } from "./timing.mjs";

/** @type {(job: string, multiple: string) => [ms: number, megabytes: number]} */
const measure = (job, multiple) =>
  JSON.parse(execFileSync(process.execPath, ["bench/growth-job.mjs", job, multiple], { encoding: "utf8" }));

const rows = Object.entries(JOBS).map(([job, [usual]]) => {
  const small = measure(job, "1");
  const large = measure(job, "10");
  return {
    job,
    usual,
    ms: rounded(small[0]),
    "10×: times as long": rounded(large[0] / small[0]),
    MB: rounded(small[1]),
    "10×: MB": rounded(large[1]),
  };
});
console.table(rows);
