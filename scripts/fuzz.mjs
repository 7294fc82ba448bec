// `npm run fuzz -- 60 game log` fuzzes those parsers, or all, for that many seconds each. It needs a C++ compiler.
import { mkdirSync, readdirSync } from "node:fs";
import { attempt, fail, output, run } from "./run.mjs";

const SAMPLES = "crate/parsers/samples";
const COVERAGE = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];

const [seconds = "60", ...named] = process.argv.slice(2);
// With a target named, the build scripts are left without coverage.
const target = output("rustc", "--print", "host-tuple");
const flags = [
  "-Cpasses=sancov-module",
  "-Coverflow-checks",
  ...COVERAGE.map((flag) => `-Cllvm-args=-sanitizer-coverage-${flag}`),
];
process.env.RUSTFLAGS = flags.join(" ");
run(
  "cargo",
  "build",
  "--locked",
  "--release",
  "--package=duelab-parsers",
  "--features=fuzz",
  `--target=${target}`,
  "--target-dir=target/fuzz",
);

const failed = (named.length > 0 ? named : readdirSync(SAMPLES)).filter((parser) => {
  const corpus = `target/fuzz/corpus/${parser}`;
  mkdirSync(corpus, { recursive: true });
  process.env.PARSER = parser;
  const limits = [
    `-max_total_time=${seconds}`,
    "-timeout=10",
    "-rss_limit_mb=1000",
    "-verbosity=0",
    "-print_final_stats=1",
  ];
  return !attempt(
    `target/fuzz/${target}/release/fuzz`,
    corpus,
    `${SAMPLES}/${parser}`,
    `-artifact_prefix=target/fuzz/${parser}-`,
    ...limits,
  );
});
if (failed.length > 0)
  fail(`Findings for ${failed.join(", ")} are in target/fuzz. Once mended, add them to ${SAMPLES}.`);
