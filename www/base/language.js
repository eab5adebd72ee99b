// The languages of locales/, and the filling in of their phrases.

import catalogues from '../../target/web/words/language.json';

/** Each language's tag, and its name in itself. */
export const LANGUAGES = Object.entries(catalogues).map(([tag, { name }]) => ({ tag, name }));

/** @param {string} tag */
const primary = (tag) => tag.trim().toLowerCase().split(/[-_]/)[0];

/**
 * The tag of the language to speak to someone who asks for `wanted`.
 * @param {string} wanted
 */
export const matchLanguage = (wanted) => LANGUAGES.find(({ tag }) => primary(tag) === primary(wanted))?.tag ?? 'en';

export const figure = new Intl.NumberFormat('en').format;

/** @param {number} seconds Gives such as `1:07.5`. */
export function stopwatch(seconds) {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/**
 * @template {string} Key
 * @typedef {(key: Key, ...values: (string | number)[]) => string} Speaker
 */

/**
 * Makes the function that looks a phrase up and fills in its `{0}` and `{0|step|steps}`.
 * @template {string} Key
 * @param {{ en: Record<Key, string> } & Record<string, Record<string, string>>} section Of every catalogue.
 * @param {() => string} language Gives one of `LANGUAGES`' tags.
 * @returns {Speaker<Key>}
 */
export const speaker = (section, language) => (key, ...values) => (
  section[language()][key].replace(/\{(\d)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, place, one, other) => {
    const value = values[place];
    if (one !== undefined) return `${value}` === '1' ? one : other;
    return typeof value === 'number' ? figure(value) : value;
  })
);

/**
 * Puts words into every node that names a phrase by `data-say`, `data-label` or `data-placeholder`.
 * @template {string} Key
 * @param {Element} root
 * @param {Speaker<Key>} say
 */
export function translate(root, say) {
  for (const node of root.querySelectorAll('[data-say], [data-label], [data-placeholder]')) {
    const { say: text, label, placeholder } = /** @type {Record<string, Key>} */ (/** @type {HTMLElement} */ (node).dataset);
    if (text) node.textContent = say(text);
    if (label) Object.assign(node, { ariaLabel: say(label), title: node.matches('fieldset') ? '' : say(label) });
    if (placeholder) node.setAttribute('placeholder', say(placeholder));
  }
}
