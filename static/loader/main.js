// The loader: everything that must work before Python does, or when it cannot.
import {
  DownloadError,
  OWN_WORDS,
  addressOf,
  download,
  downloadAside,
  downloadCode,
  importModule,
  preloadModules,
} from "./downloads.js";
import { keepEarlyTap } from "./early-tap.js";
import { guardPromiseCallbacks, watchForDeath } from "./fatal.js";
import { paintAhead } from "./first-paint.js";
import { fail, finish, mention, mourn, showProgress } from "./notice.js";
import { reloadIntoNewest, repairStoredFiles, servedByOurWorker, storeForOffline } from "./offline.js";
import { startPyScript } from "./pyscript.js";
import { archiveResponse, makeImportable, startAfresh } from "./python.js";
import { discard, doubt, keep, make, recall, trusted, wake, woken } from "./snapshot.js";
import {
  refuseWasmGcHelpers,
  reuseCompiledModule,
  reuseDownloads,
  shareNoMemory,
  skipPackageCache,
} from "./stand-ins.js";
import { paintToday } from "./today.js";
import { _ } from "./words.js";

const UNPAINTED_MS = 300;
const RECOVERY_MS = 3000;
const SAFE_START = "#/play?w=9&h=9&mines=10";

// The browser makes this offer once, perhaps before Python can listen.
addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  window.installOffer = offer;
});

addEventListener("recover", recover);

const playable = new Promise((resolve) =>
  new MutationObserver(resolve).observe(document.documentElement, { attributeFilter: ["data-ready"] }),
);

// An iPad calls itself a Mac, but no Mac has a touch screen.
const onIos =
  /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Mac") && navigator.maxTouchPoints > 1);
document.documentElement.toggleAttribute("data-ios", onIos);

if (typeof WebAssembly === "object") {
  showProgress(0);
  // On a first visit, even fetching the megabytes would hold up the first paint and its font.
  const painting = painted();
  (servedByOurWorker() ? start(painting) : painting.then(start)).catch(explain);
  paintToday();
  paintAhead();
  keepEarlyTap();
} else {
  fail(_("This game needs WebAssembly, which is missing or turned off in this browser. Try another browser. On an iPhone, check whether Lockdown Mode is on for this site."));
}

function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, UNPAINTED_MS); // A tab in the background is never painted.
  });
}

async function start(painting) {
  const kept = OFFLINE && trusted() ? recall() : null;
  const { responses, arrived } = download(["pyodide.asm.wasm", ...OWN_WORDS, ...PYSCRIPT.files]);
  // A snapshot brings the archives with it, which spares a request for each.
  const code = Promise.resolve(kept).then((found) => found ?? downloadCode());
  const whole = Promise.all([arrived, code]);
  whole.catch(explain);
  // A cut download also fails to compile, and is the more useful thing to be told.
  const onFailure = (error) => whole.then(() => explain(error), explain);
  const compiling = compile(responses.get(addressOf("pyodide.asm.wasm")));
  compiling.catch(onFailure);
  // For game/ui/kit/language.py.
  window.downloadWords = async (tag) => {
    const begun = await responses.get(addressOf(`words-${tag}`));
    return (begun?.clone() ?? (await downloadAside(`words-${tag}`))).text();
  };

  responses.set(addressOf("stdlib.zip"), archiveResponse(code, "stdlib"));
  // The game must not start if its words failed to arrive.
  responses.set(new URL("game.zip", location).href, archiveResponse(whole.then(() => code), "game"));
  reuseDownloads(responses);
  reuseCompiledModule(compiling, onFailure, guardPromiseCallbacks);
  skipPackageCache();
  shareNoMemory();
  if (onIos) refuseWasmGcHelpers();

  await painting;
  preloadModules(explain);
  const runtime = await importModule(PYSCRIPT.interpreter);
  runtime.setup.loading = loadPython(runtime, kept, compiling, code);
  runtime.setup.loading.catch(onFailure);

  await startPyScript({
    onReady: (pyodide) =>
      watchForDeath(pyodide, () => {
        doubt();
        mourn(recover);
      }),
    onStarted(pyodide) {
      finish();
      playable.then(() => addNameReader(pyodide));
      if (OFFLINE) keep().catch(() => {}).then(storeForOffline);
    },
    onError: explain,
  });
}

/** Only a replay from another program needs it, so it is fetched after the start. */
async function addNameReader(pyodide) {
  const archive = await (await downloadAside("names.zip")).arrayBuffer();
  makeImportable(pyodide, "/names.zip", new Uint8Array(archive));
}

/** Pyodide, for PyScript to run the game on. With no `kept` snapshot to look for, it is started without one. */
async function loadPython(runtime, kept, compiling, code) {
  const options = {
    indexURL: new URL(".", addressOf("pyodide.mjs")).href,
    stdLibURL: addressOf("stdlib.zip"),
    lockFileContents: PYODIDE_LOCK,
  };
  const afresh = () => startAfresh(runtime, options);
  if (!kept) return afresh();
  const snapshot = kept.then(async (found) => found ?? make(await code, { options, onIos, wasm: await compiling }));
  return wake(runtime, options, snapshot).catch((error) => {
    if (woken()) throw error;
    console.error(error); // None could be made. The game plays on, and only starts more slowly.
    return afresh();
  });
}

async function compile(fetching) {
  const response = await fetching;
  if (response.headers.get("Content-Type") === "application/wasm") {
    return WebAssembly.compileStreaming(response);
  }
  if (!servedByOurWorker()) {
    mention(_("The game starts slowly here, because this site sends WebAssembly with the wrong file type. The site’s owner can fix that."));
  }
  return WebAssembly.compile(await response.arrayBuffer());
}

/** What Reload does after any error, Python's own too: it leaves behind whatever may be the cause. */
async function recover() {
  // The game in progress may be what stops the start. A link leaves it saved.
  if (!("ready" in document.documentElement.dataset)) history.replaceState(null, "", SAFE_START);
  await Promise.race([
    Promise.allSettled([discard(), repairStoredFiles()]),
    new Promise((resolve) => setTimeout(resolve, RECOVERY_MS)),
  ]);
  await reloadIntoNewest();
}

function explain(error) {
  if (!(error instanceof DownloadError) && doubt()) return location.reload();
  fail(
    error instanceof DownloadError
      ? _("The game could not be downloaded. Check your connection.")
      : _("The game could not start. Close some other tabs and try again, or update your browser."),
    error,
  );
  // A damaged copy would fail every retry.
  repairStoredFiles();
}
