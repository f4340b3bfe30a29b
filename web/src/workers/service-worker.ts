// Keeps one whole version of the site. A newer one waits until no tab has the old one open.

declare const self: ServiceWorkerGlobalScope;
/** The build writes it in: each file's address and digest. */
declare const RELEASE: { version: string; files: [string, string][] };

// Other folders of the same host have caches too.
const prefix = `ninefold ${self.registration.scope} `;
const cacheName = prefix + RELEASE.version;

/** Most players never read a picture, so that module is kept only once it has been needed. */
const isOnDemand = ({ url }: Request): boolean => /_photo_bg[^/]*\.wasm$/.test(url);

// The digests refuse a host that is half-way through an upload.
const requests = RELEASE.files.map(
  ([address, integrity]) => new Request(address, { integrity, cache: "no-cache" }),
);

async function install(): Promise<void> {
  await (await caches.open(cacheName)).addAll(requests.filter((it) => !isOnDemand(it)));
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  // One of them may belong to a version that is newer still.
  const { installing, waiting } = self.registration;
  if (!installing && !waiting) await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/\/index\.html$/, "/");
  const options = { cacheName, ignoreSearch: true, ignoreVary: true };
  const kept = await caches.match(address, options);
  if (kept) return kept;
  const due = requests.find((it) => it.url === address.href && isOnDemand(it));
  const response = await fetch(due ?? request);
  // With no room to keep it, it must still be given.
  if (due) void (await caches.open(cacheName)).put(due, response.clone()).catch(console.warn);
  return response;
}

/** The player has asked for this version. Another tab may still need the old files. */
async function takeOver(asker: ExtendableMessageEvent["source"]): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const own = tabs.filter((tab) => tab.url.startsWith(self.registration.scope));
  if (own.length <= 1) await self.skipWaiting();
  else asker?.postMessage("other tabs");
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
self.addEventListener("message", (event) => event.waitUntil(takeOver(event.source)));

export {};
