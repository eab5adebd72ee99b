// Fetches and compiles the wasm.

const WASM_URL = new URL('./coil-snake_bg.wasm', import.meta.url);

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

export async function download() {
  const response = await fetch(WASM_URL).catch(blame('unreachable'));
  if (!response.ok) throw new LoadError('missing');
  // Compiling from bytes works under any MIME type.
  const bytes = await response.arrayBuffer().catch(blame('unreachable'));
  if (!WebAssembly.validate(bytes)) throw new LoadError('notWasm');
  return WebAssembly.compile(bytes).catch(blame('forbidden'));
}

/**
 * The address of the game's page with these link parameters.
 * @param {string} params
 */
export const pageLink = (params) => new URL(`./#${params}`, WASM_URL).href;
