// Keeps one whole version of the site, to be played with no network. The build lists its FILES.

const VERSION = "{version}";
const OURS = `thirdbeat ${registration.scope} `; // an origin may hold other sites
const CACHE = OURS + VERSION;

async function keepAll() {
  const responses = await Promise.all(FILES.map(async (name) => {
    const response = await fetch(name, { cache: name.startsWith(VERSION) ? "default" : "reload" });
    // A host that is halfway through an update may still have a page of another version.
    const isStale = name.endsWith(".html") && !(await response.clone().text()).includes(VERSION);
    if (!response.ok || isStale) throw new Error(`${name} is not ready`);
    // Made anew, since a browser shows no page that it knows to have been redirected.
    return new Response(await response.blob(), response);
  }));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((name, at) => cache.put(name, responses[at])));
  await skipWaiting(); // a page that is open has all of its own version in memory
}

// The one before stays, for a page that was just then loading.
async function dropOld() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
}

async function answer(request) {
  const url = new URL(request.url);
  const name = url.origin + url.pathname.replace(/\/$/, "/index.html");
  const kept = await caches.match(name, { cacheName: CACHE });
  return kept ?? (name.includes("/v-") && (await caches.match(name)) || fetch(request));
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOld().then(() => clients.claim())));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
