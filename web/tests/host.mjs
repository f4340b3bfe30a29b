// A plain static host that serves the built site from a subfolder, and the browser to play it in.

import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const FOLDER = "/games/sudoku/";
const TYPES = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  "": "text/html",
};

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? String(execSync("command -v chromium")).trim(),
  args: ["--disable-background-networking", "--disable-component-update"],
};

function site() {
  const dist = new URL("../dist/", import.meta.url);
  const names = readdirSync(dist, { recursive: true }).filter((name) => extname(name));
  return names.map((name) => [name.replace("index.html", ""), readFileSync(new URL(name, dist))]);
}

const zipped = new WeakMap();
const built = site();

/** A test may change `files`, as a new release would. `served` has each name and its size as sent. */
export async function host() {
  const [files, served] = [new Map(built), []];
  const server = createServer((request, response) => {
    const name = request.url.split("?")[0].replace(FOLDER, "");
    const file = files.get(name);
    if (!file) return response.writeHead(404).end();
    if (!zipped.has(file)) zipped.set(file, gzipSync(file));
    served.push([name, zipped.get(file).length]);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
    return response.end(zipped.get(file));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, files, served, stop };
}
