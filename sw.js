/** Keeps one whole release for offline play. It stands at the root to control the whole site. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * The build fills this in, with an integrity hash for each file. The checkout has none.
 * @type {{id: string, files: Record<string, string>} | null}
 */
const RELEASE = /** @type {any} */ (null);

const SCOPE = worker.registration.scope;
/** Other projects, and other copies of this one, share the origin's caches. */
const OURS = `demineur:${SCOPE}:`;
const CACHE = OURS + (RELEASE?.id ?? "checkout");
const CDN = "https://cdn.jsdelivr.net/npm/";
const UNUSED_BY_THE_PAGE = [
  "./",
  "LICENSE",
  "static/manifest.webmanifest",
  "static/demineur-game.js",
  ...["icon.svg", "icon-192.png", "icon-512.png"].map((name) => `static/icons/${name}`),
];

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(OURS));
}

/** @param {Record<string, string>} files */
async function install(files) {
  const earlier = await ourCaches();
  // Everything is in hand, and checked, before the cache is so much as opened.
  const responses = await Promise.all(
    Object.entries(files).map(async ([path, integrity]) => {
      const url = new URL(path, SCOPE).href;
      // The name of an asset holds its digest, so any copy of it is the right one.
      const isAsset = path.startsWith("assets/");
      for (const cacheName of isAsset ? earlier : []) {
        const kept = await caches.match(url, { cacheName, ignoreVary: true });
        if (kept) return { url, response: kept };
      }
      const response = await fetch(url, { integrity, cache: isAsset ? "force-cache" : "no-cache" });
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      return { url, response };
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(({ url, response }) => cache.put(url, response)));
}

async function activate() {
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** Another page may be in mid-game, or be an embed that has yet to fetch this release. */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const isOurs = (/** @type {Client} */ page) => cacheKey(page.url) === SCOPE;
  if (pages.filter(isOurs).length <= 1) await worker.skipWaiting();
}

/**
 * Keeps what the unbuilt page used. `addAll` stores all of its files or none.
 * @param {string[]} used
 */
async function keepCheckout(used) {
  const cache = await caches.open(CACHE);
  const urls = [...used, ...UNUSED_BY_THE_PAGE].map((url) => new URL(url, SCOPE).href).filter(isHandled);
  const kept = (await cache.keys()).map((request) => request.url);
  const fresh = [...new Set(urls)].filter((url) => !(url.startsWith(CDN) && kept.includes(url)));
  await cache.addAll(fresh);
  for (const url of kept) if (!urls.includes(url)) await cache.delete(url);
}

/**
 * The page is the same under any parameters.
 * @param {string} address
 */
function cacheKey(address) {
  const url = address.split(/[?#]/)[0];
  return url === `${SCOPE}index.html` ? SCOPE : url;
}

/** @param {string} url */
function isHandled(url) {
  if (!RELEASE) return url.startsWith(SCOPE) || url.startsWith(CDN);
  return url.startsWith(SCOPE) && (url.slice(SCOPE.length) || "./") in RELEASE.files;
}

/** @param {Request} request */
async function respond(request) {
  const kept = () => caches.match(cacheKey(request.url), { cacheName: CACHE, ignoreVary: true });
  if (RELEASE || request.url.startsWith(CDN)) return (await kept()) ?? fetch(request);
  // A checkout changes with no new worker, so the network comes first.
  return fetch(request).catch(async () => (await kept()) ?? Response.error());
}

worker.addEventListener("install", (event) => {
  if (RELEASE) event.waitUntil(install(RELEASE.files));
});

worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  if (event.data.takeOver) event.waitUntil(takeOverIfAlone());
  // Offline, the copy that is already kept stands.
  if (event.data.used && !RELEASE) event.waitUntil(keepCheckout(event.data.used).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && isHandled(cacheKey(request.url))) event.respondWith(respond(request));
});
