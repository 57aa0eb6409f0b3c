// Stores one whole version of the site and answers from it. The build supplies PRECACHE.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";

import { checksum } from "./static/loader/checksum.js";

// Workbox ends the name with this worker's scope, which keeps two copies on one origin apart.
setCacheNameDetails({ prefix: "minesweeper" });

/**
 * An archive is unpacked once here, and not at every start. Its header says what it should hold.
 * @param {string} address
 * @param {Response} response
 */
async function toStore(address, response) {
  if (!address.endsWith(".gzip")) return response;
  const bytes = await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return new Response(bytes, { headers: { Unpacked: `sha256-${await checksum(bytes)}` } });
}

/**
 * A damaged copy stays until a good one has arrived: offline, it may still serve most of the game.
 * @param {string} address
 */
async function repair(address) {
  const key = precache.getCacheKeyForURL(address) ?? address;
  const integrity = precache.getIntegrityForCacheKey(key);
  const cache = await caches.open(precache.strategy.cacheName);
  const stored = await cache.match(key);
  const found = await stored?.arrayBuffer().then(checksum, () => "");
  if (`sha256-${found}` === (stored?.headers.get("Unpacked") ?? integrity)) return;
  await cache.put(key, await toStore(address, await fetch(address, { integrity, cache: "reload" })));
}

const precache = new PrecacheController({
  plugins: [
    {
      // What the page has fetched is reused. Only an update must go past the HTTP cache, and only
      // for the few names without a hash, which Workbox marks with "reload".
      requestWillFetch: ({ request }) =>
        request.cache === "reload" && self.registration.active
          ? request
          : new Request(request, { cache: "force-cache" }),
      cacheWillUpdate: async ({ request, response }) => (response.ok ? toStore(request.url, response) : null),
      // If that copy fails its integrity check, it must not block every later attempt too.
      async handlerDidError({ request }) {
        await fetch(request.url, { cache: "reload" }).then((fresh) => fresh.blob());
      },
    },
  ],
});
precache.precache(PRECACHE);

// game/features/analyse/picture_flow/shared.py collects from this cache, and then deletes it.
const SHARED = `minesweeper-shared-${self.registration.scope}`;
const SHARE_TARGET = new URL("share", self.registration.scope).href;
const KEEP_SHARED_MS = 5 * 60_000;

/**
 * Keeps what Android's share sheet has posted, and opens the analysis board. No server sees it.
 * @param {Request} request
 */
async function receiveShare(request) {
  try {
    await caches.delete(SHARED);
    const form = await request.formData();
    const file = form.getAll("picture").find((part) => part instanceof File && part.size);
    const text = [...new Set([form.get("text"), form.get("url")])].filter(Boolean).join("\n");
    const headers = new Headers({ Received: String(Date.now()) });
    if (file instanceof File) headers.set("File-Name", encodeURIComponent(file.name || "picture"));
    await (await caches.open(SHARED)).put(SHARE_TARGET, new Response(file ?? text, { headers }));
  } catch {
    // The page finds nothing to collect, and offers its file picker as usual.
  }
  return Response.redirect(new URL("./#/analyse?shared=1", SHARE_TARGET), 303);
}

/** A picture must not stay on the device because the page was closed before it could collect it. */
async function dropUncollectedShare() {
  const kept = await caches.match(SHARE_TARGET, { cacheName: SHARED });
  if (kept && Date.now() - Number(kept.headers.get("Received")) > KEEP_SHARED_MS) await caches.delete(SHARED);
}

const route = new PrecacheRoute(precache, {
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) => (url.pathname.endsWith("/index.html") ? [new URL(".", url)] : []),
});
self.addEventListener("fetch", (event) => {
  if (event.request.method === "POST" && event.request.url === SHARE_TARGET) {
    event.respondWith(receiveShare(event.request));
    return;
  }
  if (event.request.mode === "navigate") event.waitUntil(dropUncollectedShare());
  const context = { event, request: event.request, url: new URL(event.request.url) };
  const params = event.request.method === "GET" && route.match(context);
  if (params) event.respondWith(route.handler.handle({ ...context, params }));
});

self.addEventListener("message", (event) => {
  // A new version waits until the player asks for it, or until the old one's pages have closed.
  if (event.data === "take over") self.skipWaiting();
  if (event.data === "repair") {
    const repairs = Promise.allSettled(precache.getCachedURLs().map(repair));
    event.waitUntil(repairs.then(() => event.ports[0].postMessage("repaired")));
  }
});
clientsClaim();
