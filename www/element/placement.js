// Finds the card a place where it hides nothing that it speaks of.

/** @typedef {{ x: number, y: number, width: number, height: number }} Box In the layout's own pixels. */

const GAP = 4;
const WIDEST = 400;
/** A column narrower than this would be all line breaks. */
const NARROWEST = 224;
/** One this wide suits an end card better than any part of the board. */
const ROOMY = 280;
/** A card may lie on the board while it covers no more than this share of it. */
const MOST_COVERED = 0.3;
const SMALLEST_SCALE = 0.3;

/** How the board makes room: it shrinks toward its top, and moves to the right and up. */
export const IN_PLACE = { scale: 1, shift: 0, lift: 0 };

/** @param {HTMLElement} node A child of the layout. */
export const boxOf = (node) => ({ x: node.offsetLeft, y: node.offsetTop, width: node.offsetWidth, height: node.offsetHeight });

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * The card's box, as wide as it likes within `room`, and `along` of the way down it.
 * @param {HTMLElement} card
 * @param {Box} room
 * @param {number} along
 * @returns {Box}
 */
function inside(card, room, along) {
  card.style.maxWidth = `${Math.min(WIDEST, room.width - 2 * GAP)}px`;
  const { width, height } = boxOf(card);
  return { x: room.x + (room.width - width) / 2, y: room.y + GAP + along * (room.height - height - 2 * GAP), width, height };
}

/**
 * The card goes into spare room, or else onto a free part of the board. Failing that, the board makes room.
 * @param {HTMLElement} card
 * @param {object} around
 * @param {Box} around.area Where the board may be.
 * @param {Box | undefined} around.board
 * @param {Box[]} around.docks Other room that it may take.
 * @param {Box[]} around.cells What must stay in sight, the most important first.
 * @param {boolean} around.passing Whether it goes at the next key, so that the board must not shift for it.
 * @param {boolean} [brief] Whether it does without its asides.
 * @returns {typeof IN_PLACE}
 */
export function place(card, around, brief = false) {
  const { area, board, docks, cells, passing } = around;
  card.classList.toggle('brief', brief);
  const put = (/** @type {Box} */ room, /** @type {number} */ along, makeRoom = IN_PLACE) => {
    const { x, y } = inside(card, room, along);
    Object.assign(card.style, { left: `${x}px`, top: `${Math.max(0, y)}px` });
    return makeRoom;
  };
  if (!board) return put(area, 0.5);
  const below = (/** @type {number} */ y) => ({ ...area, y, height: area.y + area.height - y });
  const [lift, lifted] = [board.y - area.y, (scale = 1) => below(area.y + board.height * scale)];
  const beside = (/** @type {number} */ x) => ({ ...board, x, width: area.x + area.width - x });
  const fits = (/** @type {Box} */ room) => room.width >= NARROWEST && inside(card, room, 0).height <= room.height - GAP;
  const aside = beside(board.x + board.width);
  const spare = [below(board.y + board.height), ...docks].find(fits);
  if (spare) return put(spare, 0);
  if (!passing && aside.width >= ROOMY && fits(aside)) return put(aside, 0.5);
  if (!passing && fits(lifted())) return put(lifted(), 0, { ...IN_PLACE, lift });

  const over = { ...area, y: board.y, height: board.height };
  const spotIn = (/** @type {Box} */ room, /** @type {number} */ along) => {
    const box = inside(card, room, along);
    const harm = cells.reduce((sum, cell, rank) => sum + (overlap(box, cell) ? (rank === 0 ? cells.length : 1) : 0), 0);
    const depth = Math.min(box.y + box.height, board.y + board.height) - Math.max(box.y, board.y);
    return { along, harm, isFree: harm === 0 && (Math.min(box.width, board.width) * depth) / (board.width * board.height) <= MOST_COVERED };
  };
  const [best] = [0.92, 0.08, 1, 0, 0.75, 0.25, 0.5].map((along) => spotIn(over, along)).toSorted((a, b) => a.harm - b.harm);
  if (best.isFree) return put(over, best.along);
  if (fits(aside)) return put(aside, 0.5);
  // Spare room that is too short for it may do, together with the board's edge.
  const astride = passing && [1, 0].map((along) => spotIn(area, along)).find(({ isFree }) => isFree);
  if (astride) return put(area, astride.along);
  if (passing) return brief ? put(over, best.along) : place(card, around, true);

  const downward = Math.min(1, (area.height - inside(card, area, 0).height - 2 * GAP) / board.height);
  const sideways = Math.min(1, (area.width - NARROWEST) / board.width);
  const column = beside(area.x + board.width * sideways);
  if (sideways > Math.max(downward, SMALLEST_SCALE) && fits(column)) {
    return put(column, 0.5, { scale: sideways, shift: area.x - board.x - (board.width * (1 - sideways)) / 2, lift: 0 });
  }
  const scale = Math.max(downward, SMALLEST_SCALE);
  // The board is not shrunk for a card that would hide the head even so.
  const [{ y, height } = board] = cells;
  if ((y + height / 2 - board.y) * scale > board.height * downward) return put(over, best.along);
  return put(lifted(scale), scale > downward ? 1 : 0, { scale, shift: 0, lift });
}
