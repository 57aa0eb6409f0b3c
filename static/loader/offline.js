// Registers the service worker, once the page's own downloads are there for it to reuse.
export async function storeForOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return; // Only HTTPS and localhost have them.

  const announce = () =>
    document.documentElement.toggleAttribute("data-offline-ready", Boolean(workers.controller));
  workers.addEventListener("controllerchange", announce);
  // After a forced reload no worker controls the page, though everything is stored.
  workers.ready.then(({ active }) => {
    if (active.state === "activated") document.documentElement.dataset.offlineReady = "";
  });
  announce();

  const register = () =>
    workers.register("service-worker.js", { updateViaCache: "none" }).catch(() => {});
  addEventListener("online", register);
  await register();
}
