// Reads the flat buffer that `src/session/frame.rs` lays out.

/** @type {import('../coil.d.ts').Outcome[]} */
const OUTCOMES = ['playing', 'won', 'crashed', 'stalled'];
const THOUGHTS = /** @type {const} */ (['none', 'decided', 'busy', 'diverged']);
const HEADER_WORDS = 24;

/** @typedef {ReturnType<typeof readFrame>} Frame */

/**
 * The lists are views of wasm memory: they hold only until the next call into wasm.
 * @param {ArrayBuffer} memory
 * @param {number} address
 */
export function readFrame(memory, address) {
  const [
    words, width, height, wraps, moves, total, score, length, outcome, facing,
    slidePermille, ratePermille, over, replay, steered, handedOver, turnByTurn,
    assisted, guaranteed, lesson, thought, rung, ghostScore, atWall,
  ] = new Uint32Array(memory, address, HEADER_WORDS);
  let rest = new Uint32Array(memory, address, words).subarray(HEADER_WORDS);
  const nextList = () => {
    const list = rest.subarray(1, 1 + rest[0]);
    rest = rest.subarray(1 + list.length);
    return list;
  };
  return {
    width, height, moves, total, score, length, facing, rung,
    outcome: OUTCOMES[outcome],
    thought: THOUGHTS[thought],
    slide: slidePermille / 1000,
    rate: ratePermille / 1000,
    wraps: !!wraps,
    over: !!over,
    replay: !!replay,
    steered: !!steered,
    handedOver: !!handedOver,
    turnByTurn: !!turnByTurn,
    assisted: !!assisted,
    guaranteed: !!guaranteed,
    lesson: !!lesson,
    /** Whether the snake faces a wall, which after a crash tells what it hit. */
    atWall: !!atWall,
    /** Meals ahead of the ghost, if there is one. */
    lead: ghostScore ? score - (ghostScore - 1) : undefined,
    foods: nextList(),
    snake: nextList(),
    ghost: nextList(),
    sketch: nextList(),
  };
}

/** The layers of `src/solver/sketch.rs`, in its order. */
export const LAYERS = /** @type {const} */ ([
  'target', 'route', 'searched', 'rejected', 'ghost', 'unsafe', 'tailRoute', 'tour', 'tiles', 'rival',
]);

/** @typedef {typeof LAYERS[number]} Layer */
/** @typedef {{ layer: Layer, words: Uint32Array }} Mark */

/**
 * The marks of a sketch, copied out of wasm memory.
 * @param {Uint32Array} sketch
 * @returns {Mark[]}
 */
export function readMarks(sketch) {
  const marks = [];
  for (let at = 0; at < sketch.length; at += 2 + sketch[at + 1]) {
    marks.push({ layer: LAYERS[sketch[at]], words: sketch.slice(at + 2, at + 2 + sketch[at + 1]) });
  }
  return marks.filter((mark) => mark.words.length > 0);
}
