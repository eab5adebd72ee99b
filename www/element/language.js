// Coil speaks English and Simplified Chinese.

/** @param {string} lang */
export const isChinese = (lang) => /^\s*zh/i.test(lang);

/**
 * Makes the function that looks a phrase up and fills in its {0}, {1} and so on.
 * @template {string} Key
 * @param {Record<Key, string[]>} phrases Each in English, then in Chinese.
 * @param {() => boolean} chinese
 * @returns {(key: Key, ...values: (string | number)[]) => string}
 */
export const speaker = (phrases, chinese) => (key, ...values) => {
  const phrase = phrases[key][Number(chinese())];
  // English marks its plurals as "move(s)", after the number that they count.
  return phrase.replace(/\{(\d)\}(?: (\w+)\(s\))?/g, (_, index, noun) => {
    const value = values[index];
    const text = typeof value === 'number' ? figure(value) : value;
    return noun ? `${text} ${noun}${value === 1 ? '' : 's'}` : text;
  });
};

export const figure = new Intl.NumberFormat('en').format;
