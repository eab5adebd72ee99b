// The only module that talks to wasm. One download and one instance serve every element.

import { Request, Session, checkSpeed, initSync, solvers } from '../../target/web/coil-snake.js';
import { readFrame } from '../element/frame.js';
import { download } from './download.js';

export { Request, Session, checkSpeed };

/** @type {WebAssembly.Memory | undefined} */
let memory;
/** @type {Promise<void> | undefined} */
let loading;

export const isLoaded = () => memory !== undefined;

/** After a failure, the next call tries again. */
export function loadCore() {
  loading ??= download().then((module) => {
    memory = initSync({ module }).memory;
  }, (error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/**
 * Growing the memory detaches its buffer, so the buffer is taken afresh, and after the address.
 * @param {Session} session
 */
export function frameOf(session) {
  const address = session.frame();
  return readFrame(/** @type {WebAssembly.Memory} */ (memory).buffer, address);
}

/** @param {boolean} chinese */
export const listSolvers = (chinese) => solvers(chinese).trim().split('\n').map((line) => {
  const [name, summary] = line.split('\t');
  return { name, summary };
});

/**
 * Whether a text means to name a game. A bad link does, so that opening it says what is wrong.
 * @param {string} text
 */
export async function namesAGame(text) {
  try {
    await loadCore();
    const request = new Request(text, false);
    const empty = request.isEmpty();
    request.free();
    return !empty;
  } catch {
    return true;
  }
}
