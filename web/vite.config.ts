import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { defineConfig, type Plugin } from "vite";

const SERVICE_WORKER = "service-worker";

const digest = (data: string | Buffer): string =>
  createHash("sha256").update(data).digest("base64");

/** Tells the service worker every file of this version, with its digest. */
const precache: Plugin = {
  name: "precache",
  writeBundle({ dir = "dist" }) {
    const script = join(dir, `${SERVICE_WORKER}.js`);
    const files = readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .filter((path) => path !== script)
      .map((path) => [
        `./${relative(dir, path).replaceAll(sep, "/").replace("index.html", "")}`,
        `sha256-${digest(readFileSync(path))}`,
      ]);
    const release = { version: digest(JSON.stringify(files)), files };
    writeFileSync(script, `const RELEASE = ${JSON.stringify(release)};\n${readFileSync(script)}`);
  },
};

export default defineConfig({
  base: "./",
  plugins: [precache],
  worker: { format: "es" },
  build: {
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "licences-npm.txt" },
    rolldownOptions: {
      input: { page: "index.html", [SERVICE_WORKER]: `src/workers/${SERVICE_WORKER}.ts` },
      output: {
        entryFileNames: ({ name }) =>
          name === SERVICE_WORKER ? "[name].js" : "assets/[name]-[hash].js",
      },
    },
  },
});
