// What the workshop's tests share.
import { expect } from './fixtures.js';
import { button, stored } from './page.js';

export const code = (page) => page.locator('.cm-content');
export const logged = (page) => page.locator('#log span');
export const statusOf = (page) => page.locator('coil-snake').evaluate((game) => game.ready.then(() => game.status()));
const sources = async (page) => Object.fromEntries(Object.entries(await stored(page, 'bot')).map(([name, { source }]) => [name, source]));
export const expectSaved = (page, bots) => expect.poll(() => sources(page)).toEqual(bots);

/** Opens the workshop with its board at rest. */
export async function openWorkshop(page, link = '') {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`workshop.html${link}`);
  await expect(code(page)).not.toBeEmpty();
}

export async function write(page, source) {
  await code(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

export async function run(page, source) {
  await write(page, source);
  await page.keyboard.press('ControlOrMeta+Enter');
}

export async function linkOf(page) {
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  const link = await page.locator('#link textarea').inputValue();
  await page.keyboard.press('Escape');
  return link;
}
