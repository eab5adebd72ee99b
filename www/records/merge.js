// All that is stored, and how each table takes in another device's values without losing its own.

import { isSame, levels } from '../editor/levels.js';
import { offerBest } from '../site/bests.js';
import { bots, freeName, isName } from '../site/bots.js';
import { isDate, offerDay } from '../site/days.js';
import { saves } from '../site/saves.js';
import { allSettings, remember, setting } from '../site/settings.js';
import { Table, allOrNothing, newId, tableNames, tables } from '../site/store.js';
import { Refusal } from './archive.js';

/** @import { Tables } from './archive.js' */
/** @typedef {(id: string, value: any) => void} Rule */

/** @param {string} name */
const tableOf = (name) => tables.get(name) ?? new Table(name, { isValue: (value) => value !== null });

/** @returns {Tables} */
export const everything = () => ({
  ...Object.fromEntries([...tableNames()].map((name) => [name, Object.fromEntries(tableOf(name).all())])),
  setting: allSettings(),
});

/**
 * Adds a value that the table had under no id. If its id is taken, both stay.
 * @template Value
 * @param {Table<Value>} table
 * @param {(one: Value, other: Value) => boolean} same
 * @param {(taken: string) => string} freeId
 * @returns {Rule}
 */
function keepBoth(table, same, freeId = newId) {
  const own = table.all();
  return (id, value) => {
    if (!own.some(([, kept]) => same(kept, value))) table.set(table.get(id) ? freeId(id) : id, value);
  };
}

/** @returns {Map<string, Rule>} */
function rules() {
  const addBot = keepBoth(bots, (one, other) => one.source === other.source, freeName);
  return new Map(Object.entries(/** @type {Record<string, Rule>} */ ({
    setting: (name, value) => setting(name) ?? remember(name, value),
    best: offerBest,
    daily: offerDay,
    game: keepBoth(saves, (one, other) => one.snapshot.replay === other.snapshot.replay),
    level: keepBoth(levels, (one, other) => isSame(one.design, other.design)),
    // A file may be anyone's, so its bots wait as those of a link do.
    bot: (name, { source }) => addBot(name, { source, held: true }),
  })));
}

/** @type {(name: string, id: string, value: unknown) => boolean} */
const isSound = (name, id, value) => /^\w+$/.test(name) && tableOf(name).accepts(value) && (name !== 'daily' || isDate(id)) && (name !== 'bot' || isName(id));

/**
 * Takes in all of `offered`, or throws a `Refusal` and takes none. Counts the values that changed, and the bots among them.
 * @param {Tables} offered
 */
export function merge(offered) {
  const values = Object.entries(offered).flatMap(([name, table]) => Object.entries(table).map(([id, value]) => ({ name, id, value })));
  if (!values.every(({ name, id, value }) => isSound(name, id, value))) throw new Refusal('damaged');
  const [before, ruleOf] = [everything(), rules()];
  try {
    allOrNothing(() => {
      for (const { name, id, value } of values) {
        const rule = ruleOf.get(name);
        if (rule) rule(id, value);
        else if (tableOf(name).get(id) === undefined) tableOf(name).set(id, value);
      }
    });
  } catch (error) {
    throw new Refusal(error instanceof DOMException ? 'noRoom' : 'damaged');
  }
  const changed = Object.entries(everything()).flatMap(([name, table]) => (
    Object.keys(table).filter((id) => JSON.stringify(table[id]) !== JSON.stringify(before[name]?.[id])).map(() => name)
  ));
  return { taken: changed.length, bots: changed.filter((name) => name === 'bot').length };
}
