// What scripts/bundler gives the modules that it joins.

/** A script or a style sheet with all that it imports, as text. The script is a classic one. */
declare module '*?text' {
  const text: string;
  export default text;
}

/** The address of a module with all that it imports, for a worker. */
declare module '*?url' {
  const url: string;
  export default url;
}

interface ImportMeta {
  coil: {
    /** The address of the wasm, relative to the script. */
    wasm: string;
    /** The name of a custom section that only this release's wasm has. */
    release: string;
    /** Whether the site's pages are beside the script. */
    site: 'present' | 'absent' | 'unknown';
    /** The address of an embed's wasm, relative to the site's pages. */
    embedWasm: string;
  };
}
