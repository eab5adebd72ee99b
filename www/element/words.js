// The element's section of the catalogues. The solvers' sentences and the errors about games come from Rust.

import words from '../../target/web/words/element.json';

export { words };

/** @typedef {import('../base/language.js').Speaker<keyof typeof words.en>} Say */
