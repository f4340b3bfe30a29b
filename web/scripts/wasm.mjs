// Builds the WebAssembly modules, and the JavaScript that calls them, into web/wasm.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
/** The first puzzle waits for the first, so size counts most there. The others must be quick. */
const OPT_LEVELS = { "ninefold-web": "z", "ninefold-web-later": "s", "ninefold-web-photo": "s" };
const MODULES = Object.keys(OPT_LEVELS);

const root = fileURLToPath(new URL("../..", import.meta.url));
const built = join(root, "target", "web");
const toolchain = process.env.NINEFOLD_WASM_TOOLCHAIN ?? join(built, "toolchain");

/** @type {(command: string, args: string[], env?: NodeJS.ProcessEnv) => boolean} */
const succeeds = (command, args, env = process.env) =>
  spawnSync(command, args, { cwd: root, env, stdio: "inherit" }).status === 0;

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @returns {NodeJS.ProcessEnv} one in which cargo can build for the browser */
function environment() {
  const conda = { ...process.env, PATH: join(toolchain, "bin") + delimiter + process.env.PATH };
  if (existsSync(join(toolchain, "lib", "rustlib", TARGET))) return conda;
  const library = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (library.error) fail("The site needs Rust: install it from https://rustup.rs and try again.");
  if (existsSync(String(library.stdout).trim())) return process.env;
  if (succeeds("rustup", ["target", "add", TARGET])) return process.env;
  // The compiler and its standard library must match, so both come from conda-forge.
  const wanted = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
  const create = ["create", "--yes", "--quiet", "-p", toolchain, "-c", "conda-forge", ...wanted];
  if (succeeds("micromamba", create)) return conda;
  return fail(`The site needs Rust's ${TARGET} target. Install rustup or micromamba to fetch it.`);
}

const env = { ...environment(), RUSTFLAGS: "-Ctarget-feature=+simd128" };
const packages = MODULES.flatMap((name) => ["--package", name]);
const build = ["build", "--locked", "--profile", "web", "--target", TARGET, "--target-dir", built];
const files = MODULES.map((name) =>
  join(built, TARGET, "web", `${name.replaceAll("-", "_")}.wasm`),
);
const glue = [
  "run",
  "--locked",
  "-p",
  "ninefold-web-glue",
  "--example",
  "glue",
  join(root, "web", "wasm"),
  ...files,
];
const isBuilt = Object.entries(OPT_LEVELS).every(([name, level]) =>
  succeeds("cargo", [...build, "--package", name], { ...env, CARGO_PROFILE_WEB_OPT_LEVEL: level }),
);
if (!isBuilt || !succeeds("cargo", glue)) fail("The WebAssembly modules were not built.");

const notices = spawnSync("bash", ["packaging/notices", "--target", TARGET, ...packages], {
  cwd: root,
  env,
});
if (notices.status !== 0)
  fail(`The licences were not gathered, which needs bash. ${notices.stderr ?? ""}`);
writeFileSync(
  join(root, "web", "public", "licences.txt"),
  readFileSync(join(root, "LICENSE-MIT")) + notices.stdout,
);
