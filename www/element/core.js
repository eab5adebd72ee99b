// The only module that talks to wasm. One download and one instance serve every element.

import { Request, Session, checkSpeed, initSync, solvers } from '../../target/web/coil-snake.js';
import { readFrame } from './frame.js';

export { Request, Session, checkSpeed };

const WASM_URL = new URL('./coil-snake_bg.wasm', import.meta.url);

/** @type {WebAssembly.Memory | undefined} */
let memory;
/** @type {Promise<void> | undefined} */
let loading;

/** A failure to load, which `words.js` turns into advice. */
export class LoadError extends Error {
  url = WASM_URL.href;

  /** @param {'unreachable' | 'missing' | 'notWasm' | 'forbidden'} fault */
  constructor(fault) {
    super(fault);
    this.fault = fault;
  }
}

/** @param {LoadError['fault']} fault */
const blame = (fault) => () => Promise.reject(new LoadError(fault));

async function download() {
  const response = await fetch(WASM_URL).catch(blame('unreachable'));
  if (!response.ok) throw new LoadError('missing');
  // Compiling from bytes works under any MIME type.
  const bytes = await response.arrayBuffer().catch(blame('unreachable'));
  if (!WebAssembly.validate(bytes)) throw new LoadError('notWasm');
  const module = await WebAssembly.compile(bytes).catch(blame('forbidden'));
  memory = initSync({ module }).memory;
}

export const isLoaded = () => memory !== undefined;

/** After a failure, the next call tries again. */
export function loadCore() {
  loading ??= download().catch((error) => {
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

/**
 * The address of the game's page with these link parameters.
 * @param {string} params
 */
export const pageLink = (params) => new URL(`./#${params}`, WASM_URL).href;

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
