// A bot's link: workshop.html#code=…&bot=NAME&size=10x10&seed=1&mode=classic. The code is zlib, in URL-safe base64.

import { linkParams } from '../base/core.js';
import { LONGEST_SOURCE, isName } from '../site/bots.js';
import { language, say } from './words.js';

const CODE = /(?:[#&]|&amp;|%23|%26)code(?:=|%3D)([\w-]*)/i;
const NAMELESS = 'shared-bot';

/**
 * @param {import('../site/bots.js').NamedBot} bot
 * @param {string} board Its link parameters.
 */
export async function writeLink({ name, source }, board) {
  const packed = await new Response(new Blob([source]).stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  const code = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return new URL(`${location.pathname}#code=${code}&bot=${name}&${board}`, location.href).href;
}

/**
 * Stops as soon as the text is past the limit, since a short link can unpack to a great deal.
 * @param {string} code
 */
async function unpack(code) {
  const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(new TextDecoderStream()).getReader();
  let source = '';
  for (let part; source.length <= LONGEST_SOURCE && !(part = await reader.read()).done;) source += part.value;
  return source;
}

/**
 * The bot that a link holds, if any. It rejects if the code is damaged or too long.
 * @param {string} link
 */
export async function readBot(link) {
  // Mail wraps a long line and may quote it, and an address bar encodes the spaces that this leaves.
  const whole = link.replace(/\s|>|%(?:20|0A|0D|3E)/gi, '');
  const code = CODE.exec(whole)?.[1];
  if (code === undefined) return undefined;
  const source = await unpack(code).catch(() => Promise.reject(new Error(say('damagedLink'))));
  if (source.length > LONGEST_SOURCE) throw new Error(say('tooLong', LONGEST_SOURCE));
  const name = /\bbot=([\w-]+)/.exec(whole)?.[1].toLowerCase() ?? '';
  // The editor has one kind of line break, and the lines of an error must be its lines.
  return { name: isName(name) ? name : NAMELESS, source: source.replace(/\r\n?/g, '\n') };
}

/**
 * The parameters of the board that a link names. It throws for a bad one. The core must have loaded.
 * @param {string} link
 */
export function readBoard(link) {
  const names = ['size', 'foods', 'level', 'goal', 'seed', 'mode'];
  return new URLSearchParams(linkParams(link, names, language()).flatMap((value, index) => (value ? [[names[index], value]] : [])));
}
