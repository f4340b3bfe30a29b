// Keeps one whole version of the site. A newer one waits until no tab has the old one open.

declare const self: ServiceWorkerGlobalScope;
/** The build writes it in: each file's address and digest. */
declare const RELEASE: { version: string; files: [string, string][] };

// Other folders of the same host have caches too.
const prefix = `ninefold ${self.registration.scope} `;
const cacheName = prefix + RELEASE.version;

async function install(): Promise<void> {
  // The digests refuse a host that is half-way through an upload.
  const requests = RELEASE.files.map(
    ([address, integrity]) => new Request(address, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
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
  return (await caches.match(address, options)) ?? fetch(request);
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
