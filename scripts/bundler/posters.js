// Gives each of the article's figures a poster, which the site's own wasm draws.
import * as core from '../../target/web/coil-snake.js';

const FIGURE = /<coil-snake ([^<]*view="board[^<]*)><\/coil-snake>/g;
const WIDTH = 240;
/** No font can be measured here. A label is fitted to this length, in its font's sizes. */
const ruler = (label) => 0.6 * label.length;

/** @param {string} attributes */
function posterOf(attributes) {
  const pairs = [...attributes.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].map(([, name, value]) => [name, value?.replaceAll('&#10;', '\n') ?? true]);
  const poster = new core.Poster(core.writeLink('', Object.fromEntries(pairs)), 'en');
  poster.advance(Infinity);
  return poster.draw(WIDTH, ruler);
}

/** @type {(html: string, wasm: Buffer) => string} */
export function withPosters(html, wasm) {
  core.initSync({ module: wasm });
  return html.replace(FIGURE, (_, attributes) => `<coil-snake ${attributes}>${posterOf(attributes)}</coil-snake>`);
}
