/** Runs in the page before Coil does, and puts its wasm memory at `window.memory`. */
export function exposeMemory() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      window.memory = this.exports.memory;
    }
  };
}
