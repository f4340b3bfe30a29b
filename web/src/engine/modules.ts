// Each module is fetched and compiled once, for the page and all its workers.

import first from "../../wasm/ninefold_web_bg.wasm?url";
import later from "../../wasm/ninefold_web_later_bg.wasm?url";
import photo from "../../wasm/ninefold_web_photo_bg.wasm?url";
import type { ModuleName } from "./protocol";

const compiled = new Map<ModuleName, Promise<WebAssembly.Module>>();

async function compile(address: string): Promise<WebAssembly.Module> {
  // Streaming would need a content type that not every host sends.
  return WebAssembly.compile(await (await fetch(address)).arrayBuffer());
}

export function load(name: ModuleName): Promise<WebAssembly.Module> {
  const module = compiled.get(name) ?? compile({ first, later, photo }[name]);
  compiled.set(name, module);
  module.catch(() => compiled.delete(name));
  return module;
}
