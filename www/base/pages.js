// Where links lead: to the site's pages if those are beside this script, and else to the page that holds the element.

const FOLDER = new URL(import.meta.coil.wasm, import.meta.url);
/** No blog is likely to have this file. It is no page, because some hosts answer every address with one. */
const LANDMARK = 'font-licence.txt';
const PATIENCE_MS = 3000;

let hasSite = import.meta.coil.site === 'present';

/** The site's own `coil.js` may have been copied to a host with nothing but its wasm. */
export async function lookForSite() {
  if (import.meta.coil.site !== 'unknown') return;
  const asked = fetch(new URL(LANDMARK, FOLDER), { method: 'HEAD', signal: AbortSignal.timeout(PATIENCE_MS) });
  hasSite = await asked.then(({ ok, headers }) => ok && !headers.get('Content-Type')?.includes('html'), () => false);
}

/**
 * The address of the game's page with these link parameters.
 * @param {string} params
 * @param {string} [page] Another of the site's pages.
 */
export const pageLink = (params, page = './') => Object.assign(hasSite ? new URL(page, FOLDER) : new URL(location.href), { hash: params }).href;

/** @param {string} link Tells a race from a game, or from a post's own anchor, before the wasm that reads it has come. */
export const namesARace = (link) => /arena(=|%(25)*3d)/i.test(link);
