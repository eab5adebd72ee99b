// The way to the wasm. One download and one instance serve every element and page script.

import { initSync } from '../../target/web/coil-snake.js';
import { download } from './download.js';
import { lookForSite } from './pages.js';

export * from '../../target/web/coil-snake.js';

/** @type {WebAssembly.Memory | undefined} */
let memory;
/** @type {Promise<void> | undefined} */
let loading;

/** Hears `load` when the wasm has come. */
export const arrival = new EventTarget();

export const isLoaded = () => memory !== undefined;

/** Nothing else here works before it resolves. After a failure, the next call tries again. */
export function loadCore() {
  loading ??= Promise.all([download(), lookForSite()]).then(([module]) => {
    memory = initSync({ module }).memory;
    arrival.dispatchEvent(new Event('load'));
  }, (error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/**
 * A view of cells in wasm memory. It holds only until the next call into wasm, which may move them.
 * @param {number} address
 * @param {number} count
 */
export const cellsAt = (address, count) => new Uint16Array(/** @type {WebAssembly.Memory} */ (memory).buffer, address, count);
