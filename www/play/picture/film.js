// Films a clip or a whole game, frame for frame as `coil --picture` does.

import { create } from '../../base/dom.js';
import { LOOK } from '../../draw/look.js';
import { Frame } from './frame.js';
import { Reel } from './reel.js';

const { side, seconds, rate: usualRate, frameMs, restMs, bytesASecond } = LOOK.film;

/**
 * @param {import('./subject.js').Subject} subject At the last position.
 * @param {import('../../draw/palette.js').Palette} palette
 * @param {{ from: number } & import('./subject.js').Dressing} script
 * @param {(share: number) => void} progress
 */
export async function shoot(subject, palette, script, progress) {
  const { from } = script;
  const moves = subject.scene.status.moves - from;
  await subject.seek(from);
  await subject.dress(script);
  const { rate } = subject.scene.status;
  const unhurried = Math.ceil((1000 * moves) / (Number.isFinite(rate) ? rate : usualRate) / frameMs);
  const beats = Math.floor(Math.min(unhurried, (1000 * seconds - restMs) / frameMs));
  const slides = (1000 * moves) / (beats * frameMs) <= LOOK.fastestSlide;

  const [frame, reel] = [new Frame(subject, palette, side), new Reel()];
  const pen = frame.penFor(create('canvas'));
  /** @type {(position: number, delay: number) => Promise<void>} */
  const add = async (position, delay) => {
    const ahead = slides ? Math.ceil(position) - position : 0;
    await (ahead > 0 ? subject.stepTo(Math.ceil(position)) : subject.seek(Math.floor(position)));
    frame.draw(pen, 1 - ahead);
    reel.add(pen.getImageData(0, 0, frame.width, frame.height), delay);
  };
  for (let now = 0; now < beats;) {
    // A frame stays up until the bytes so far are paid for, which bounds the file's size.
    const paid = Math.floor(((1000 * reel.bytes) / bytesASecond - restMs) / frameMs);
    const next = Math.min(Math.max(paid, now + 1), beats);
    await add(from + (moves * now) / beats, (next - now) * frameMs);
    progress(next / beats);
    now = next;
  }
  await add(from + moves, restMs);
  return reel.finish();
}
