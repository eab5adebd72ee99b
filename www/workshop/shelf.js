// The bar above the editor: the list of bots, the name, and what can be done with one.

import { create, update } from '../base/dom.js';
import { freeName, savedNames } from '../site/bots.js';
import { find, findButton } from '../site/find.js';
import { download } from '../site/save.js';
import { bot, choiceOf, discard, openChoice, rename, save } from './desk.js';
import { starters } from './starters/index.js';
import { say } from './words.js';

const list = find('bots', HTMLSelectElement);
const name = find('name', HTMLInputElement);
const remove = findButton('delete');
let listed = '';

export function showShelf() {
  const groups = [
    { label: say('notSaved'), items: bot.origin === 'link' || bot.origin === 'deleted' ? [[bot.name, bot.origin]] : [] },
    { label: say('myBots'), items: savedNames().map((each) => [each, `saved/${each}`]) },
    { label: say('starters'), items: starters().map((each) => [each.title, `starter/${each.name}`]) },
  ].filter(({ items }) => items.length > 0);
  if (listed !== JSON.stringify(groups)) {
    listed = JSON.stringify(groups);
    list.replaceChildren(...groups.map(({ label, items }) => create('optgroup', { label }, ...items.map(([text, value]) => new Option(text, value)))));
  }
  update(list, { value: choiceOf() });
  update(name, { value: bot.name });
  update(remove, { disabled: bot.origin !== 'saved' });
}

/** @param {() => void} opened Called when another bot is open. */
export function setUpShelf(opened) {
  list.onchange = () => {
    openChoice(list.value);
    opened();
  };
  name.onchange = () => rename(name.value);
  findButton('duplicate').onclick = () => {
    save({ name: freeName(bot.name) });
    name.focus();
    name.select();
  };
  findButton('download').onclick = () => download(new Blob([bot.source], { type: 'text/javascript' }), `${bot.name}.js`);
  remove.onclick = () => {
    if (!confirm(say('confirmDelete', bot.name))) return;
    discard();
    list.focus();
    opened();
  };
}
