// How a game is shown, as opposed to which game it is. An attribute wins over a link's parameter.

import { checkSpeed, linkParams } from '../base/core.js';
import { prefersCalm } from '../base/dom.js';
import { matchLanguage } from '../base/language.js';
import { WARDROBE } from '../draw/wardrobe.js';
import { GAME_ATTRIBUTES, SWITCHES } from '../generated/constants.js';

export const OPTIONS = ['speed', 'pace', 'autoplay', 'loop', 'controls', 'overlay', 'theme', 'lang', 'view', 'marks', 'look', 'edit'];
/** What `view` can put with the board. */
const PARTS = ['board', 'score', 'sentence', 'legend', 'search', 'timeline'];
const EDITS = ['food', 'walls'];
const THEMES = ['auto', 'light', 'dark'];
const GARMENTS = Object.values(WARDROBE).flat().map(({ name }) => name);

/** @import { Editable } from '../generated/types.d.ts' */
/** @typedef {Record<string, string | null | undefined>} Params */
/** @typedef {ReturnType<typeof readOptions>} Options */

/**
 * Templates write `overlay="false"` for off, so that is not taken for on.
 * @param {string | undefined | null} value
 */
export const isOn = (value) => typeof value === 'string' && !/^\s*(false|0|no|off)\s*$/i.test(value);

/**
 * @param {HTMLElement} element
 * @param {Params} params
 */
export function readOptions(element, params) {
  const read = (/** @type {string} */ name) => element.getAttribute(name) ?? params[name];
  const lang = read('lang') || element.closest('[lang]')?.getAttribute('lang') || navigator.language;
  /** @type {(name: string) => string[]} */
  const words = (name) => read(name)?.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const view = words('view');
  // Alone, or as a template writes a switch, `edit` allows all.
  const edit = isOn(read('edit')) ? words('edit').filter((word) => !['true', '1', 'edit'].includes(word)) : undefined;
  const edits = EDITS.filter((word) => edit?.includes(word));
  return {
    speed: read('speed')?.trim() || null,
    pace: (params.pace ?? element.getAttribute('pace'))?.trim() || null,
    theme: read('theme')?.trim().toLowerCase() || 'auto',
    autoplay: isOn(read('autoplay')),
    loop: isOn(read('loop')),
    controls: isOn(read('controls')),
    overlay: isOn(read('overlay')),
    layers: read('overlay') ?? '',
    marks: read('marks') ?? '',
    view,
    look: words('look'),
    edit: edit ?? [],
    editable: /** @type {Editable | undefined} */ (edit && (edits.length === 1 ? edits[0] : 'both')),
    isFigure: view.length > 0,
    language: matchLanguage(lang),
    hearsPage: element.getAttribute('keys') === 'page',
    best: element.getAttribute('best'),
    ghost: element.getAttribute('ghost') ?? '',
    turnable: !edit && isOn(element.getAttribute('turnable')),
  };
}

/** @param {Options} options A reader who has asked for less motion presses play. */
export const startsByItself = ({ autoplay }) => autoplay && !prefersCalm();

/** @type {(options: Options, say: import('./words.js').Say) => Options} Throws for a value that means nothing. */
export function checked(options, say) {
  for (const speed of [options.speed, options.pace]) if (speed) checkSpeed(speed, options.language);
  if (!THEMES.includes(options.theme)) throw new Error(say('badTheme', options.theme));
  for (const [name, known] of /** @type {const} */ ([['view', PARTS], ['look', GARMENTS], ['edit', EDITS]])) {
    const stranger = options[name].find((word) => !known.includes(word));
    if (stranger) throw new Error(say('badWord', name, stranger, known.join(', ')));
  }
  return options;
}

/**
 * The attributes that choose the game, for Rust to take where the link is silent.
 * @param {HTMLElement} element
 * @param {string[]} names
 * @returns {[string, string][]}
 */
export function readOffers(element, names = GAME_ATTRIBUTES) {
  return names.flatMap((name) => {
    const value = element.getAttribute(name);
    if (SWITCHES.includes(name)) return isOn(value) ? [[name, '1']] : [];
    return value?.trim() ? [[name, value]] : [];
  });
}

/** @type {(link: string, language: string) => Params} */
export const readParams = (link, language) => Object.fromEntries(linkParams(link, OPTIONS, language).map((value, index) => [OPTIONS[index], value]));

/**
 * What a plain link seems to ask for, so that a post does not shift when the wasm comes and reads it properly.
 * @param {HTMLElement} element
 * @returns {Params}
 */
export function guessParamsBeforeWasm(element) {
  // eslint-disable-next-line no-restricted-globals
  const params = new URLSearchParams(element.getAttribute('link')?.slice(0, 2000).replace(/.*?[#?]/, ''));
  return { size: element.getAttribute('size') ?? '', ...Object.fromEntries(params) };
}

/** @param {HTMLElement} element Gives the shape of its board, by the same guess. */
export function guessSize(element) {
  const rows = element.getAttribute('level')?.trim().split(/\s*[\n/]\s*/) ?? [];
  const [width = 1, height = width] = guessParamsBeforeWasm(element).size?.match(/\d+/g)?.map(Number) ?? [];
  return rows.length > 1 ? { width: rows[0].replace(/\s/g, '').length, height: rows.length } : { width, height };
}
