// Registers the service worker, and watches it for a newer version of the site.
const root = document.documentElement;
const workers = navigator.serviceWorker; // Only HTTPS and localhost have them.
const SCRIPT = new URL("service-worker.js", location).href;
const TAKE_OVER_MS = 5000;

/** A copy of the game in a parent folder has a worker whose scope takes in this page too. */
const isOurs = (worker) => worker?.scriptURL === SCRIPT;

export const servedByOurWorker = () => isOurs(workers?.controller);

/** Call once the page's own downloads are there for the worker to reuse. */
export function storeForOffline() {
  if (!workers) return;
  let first = servedByOurWorker() ? workers.controller : null;
  workers.addEventListener("controllerchange", () => {
    if (!servedByOurWorker()) return;
    root.dataset.offlineReady = "";
    first ??= workers.controller;
    if (workers.controller !== first) announceUpdate(); // Another tab took the update.
  });
  root.toggleAttribute("data-offline-ready", Boolean(first));

  // An installed game may stay open for weeks, so it looks again whenever it comes back.
  const look = () => document.hidden || register().catch(() => {});
  addEventListener("online", look);
  document.addEventListener("visibilitychange", look);
  addEventListener("update-accepted", reloadIntoNewest);
  register().catch(() => {});
}

async function register() {
  const registration = await workers.register(SCRIPT, { updateViaCache: "none" });
  const review = () => {
    const { installing, waiting, active } = registration;
    if (installing) installing.onstatechange = review;
    if (waiting && active) announceUpdate();
    // After a forced reload no worker controls the page, though everything is stored.
    if (active?.state === "activated") root.dataset.offlineReady = "";
  };
  registration.onupdatefound = review;
  review();
  if (registration.active) await registration.update();
}

function announceUpdate() {
  if ("update" in root.dataset) return;
  root.dataset.update = "";
  dispatchEvent(new Event("update-ready"));
}

/** Has the service worker check its copies, and fetch again any that is damaged. */
export function repairStoredFiles() {
  return new Promise((resolve) => {
    if (!servedByOurWorker()) return resolve(undefined);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    workers.controller?.postMessage("repair", [port2]);
  });
}

/** A plain reload keeps the old version, which must not trap a player whom it fails. */
export async function reloadIntoNewest() {
  const waiting = (await workers?.getRegistration().catch(() => {}))?.waiting;
  if (isOurs(waiting)) {
    await new Promise((resolve) => {
      waiting.onstatechange = () => waiting.state === "activated" && resolve();
      setTimeout(resolve, TAKE_OVER_MS);
      waiting.postMessage("take over");
    });
  }
  location.reload();
}
