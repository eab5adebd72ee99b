// Values that a script hands to the wasm, which `src/bin/web/reader.rs` reads. A snapshot has one of each shape.
import { expect, test } from './fixtures.js';

const GAME = '<coil-snake size="8" seed="1" player="greedy" speed="7.5"></coil-snake>';

/** Loads the game's own snapshot with some fields changed, and gives the next snapshot, or the refusal. */
const loadWith = (game, change) => game.evaluate((element, fields) => (
  element.load({ ...element.snapshot(), ...fields }).then(() => element.snapshot(), ({ message }) => message)
), change);

test('each shape of value is read as it was written', async ({ post }) => {
  const game = await post(GAME);
  await game.evaluate((element) => element.step(9));
  const journal = [{ handOver: { at: 0, to: 'greedy' } }, { rewind: { from: 9, to: 4 } }];
  const change = { journal, at: 4, seedGiven: false, pace: 'turn', speed: '0.25', transport: 'paused', clip: { from: 2, to: null } };
  expect(await loadWith(game, change)).toMatchObject(change);
  expect(await loadWith(game, { speed: undefined, later: [{ field: 1 }] })).toMatchObject({ ...change, speed: null });
});

test('a value of the wrong type is refused, and the game stays', async ({ post }) => {
  const game = await post(GAME);
  const before = await loadWith(game, {});
  for (const [change, refusal] of [
    [{ at: '3' }, 'expected u32, not "3"'],
    [{ at: 1.5 }, 'expected u32, not 1.5'],
    [{ at: -1 }, 'expected u32, not -1'],
    [{ at: NaN }, 'expected u32, not NaN'],
    [{ lesson: 0 }, 'expected a boolean, not 0'],
    [{ replay: null }, 'expected a string, not null'],
    [{ journal: {} }, 'expected a sequence, not {}'],
    [{ transport: 'flying' }, 'unknown variant `flying`'],
    [{ journal: [{ handOver: {}, rewind: {} }] }, 'expected enum Entry'],
  ]) {
    expect(await loadWith(game, change)).toContain(refusal);
    expect(await game.evaluate((element) => element.snapshot())).toEqual(before);
  }
});
