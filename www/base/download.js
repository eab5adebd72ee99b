// Fetches and compiles the wasm of this script's own release.

const WASM_URL = new URL(import.meta.coil.wasm, import.meta.url);
const RETRY_AFTER_MS = [400, 1600];
/** A download that hangs would hold up every later try. */
const GIVE_UP_AFTER_MS = 60_000;
/** These answers say that the file is not there. Any other failure may pass. */
const ABSENT = [403, 404, 410];

/** A failure to load. `fault` is the key of the element's phrase for it, which takes `url`. */
export class LoadError extends Error {
  url = WASM_URL.protocol === 'data:' ? 'data:' : WASM_URL.href;

  /** @param {'unreachable' | 'missing' | 'notWasm' | 'otherRelease' | 'forbidden' | 'tooOld'} fault */
  constructor(fault) {
    super(fault);
    this.fault = fault;
  }

  /** Whether it is the browser that refuses, so that trying again is in vain. */
  get isLasting() {
    return this.fault === 'forbidden' || this.fault === 'tooOld';
  }
}

/** @param {LoadError['fault']} fault */
const blame = (fault) => () => Promise.reject(new LoadError(fault));

/**
 * After a failure the browser's cache is passed over, because it may hold the bad answer.
 * @type {RequestCache}
 */
let cache = 'default';

async function attempt() {
  const response = await fetch(WASM_URL, { cache, signal: AbortSignal.timeout(GIVE_UP_AFTER_MS) }).catch(blame('unreachable'));
  if (!response.ok) throw new LoadError(ABSENT.includes(response.status) ? 'missing' : 'unreachable');
  // Compiling from bytes works under any MIME type.
  const bytes = await response.arrayBuffer().catch(blame('unreachable'));
  if (!WebAssembly.validate(bytes)) throw new LoadError('notWasm');
  const module = await WebAssembly.compile(bytes).catch(blame('forbidden'));
  if (WebAssembly.Module.customSections(module, import.meta.coil.release).length === 0) throw new LoadError('otherRelease');
  return module;
}

/** Rejects with a `LoadError`, and may then be called again. */
export async function download() {
  // Every colour is written so, and nothing that the scripts use is newer. A worker draws nothing.
  if (globalThis.CSS?.supports('color', 'light-dark(red, red)') === false) throw new LoadError('tooOld');
  if (!globalThis.WebAssembly) throw new LoadError('forbidden');
  for (const wait of RETRY_AFTER_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof LoadError && error.isLasting) throw error;
      cache = 'reload';
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  return attempt().catch((error) => {
    // This script may be a cached one whose release has left the host. Reloading the page would not renew it.
    fetch(import.meta.url, { cache }).then((response) => response.blob()).catch(() => {});
    throw error;
  });
}
