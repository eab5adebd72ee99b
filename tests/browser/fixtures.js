// What every browser test gets: the release build on a server, and a failure on any page error.
import { execFileSync } from 'node:child_process';
import { test as base, expect } from '@playwright/test';
import { serve } from './server.js';

export { expect };

export const test = base.extend({
  /** Starts servers that stop when the test ends. */
  // eslint-disable-next-line no-empty-pattern
  async servers({}, use) {
    const started = [];
    await use(async (options) => {
      started.push(await serve(options));
      return started.at(-1);
    });
    for (const server of started) server.close();
  },

  site: async ({ servers }, use) => use(await servers()),
  baseURL: ({ site }, use) => use(site.url),

  /** Errors in the console or the page. A test that causes some on purpose takes them out. */
  errors: [async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(errors);
    expect(errors).toEqual([]);
  }, { auto: true }],

  /** Opens a blog post that holds `body`, and gives its first element once that has settled. */
  post: ({ page, site }, use) => use(async (body) => {
    site.pages['/post.html'] = blogPost('coil.js', body);
    await page.goto('post.html');
    const game = page.locator('coil-snake').first();
    await game.evaluate((element) => element.ready.catch(() => {}));
    return game;
  }),
});

export const blogPost = (script, body) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>
  <meta name="viewport" content="width=device-width"><script type="module" src="${script}"></script>${body}`;

export const recordOf = (game) => game.evaluate((element) => element.record());
export const movesOf = async (game) => (await recordOf(game)).moves;

/** Runs the `coil` command, which `cargo test` has built. */
export const coil = (args, input) => execFileSync('target/debug/coil', args, { input, encoding: 'utf8', maxBuffer: 1e9 });

/** Lets some frames be drawn. */
export const frames = (page, count = 10) => page.evaluate(async (left) => {
  while (left-- > 0) await new Promise(requestAnimationFrame);
}, count);

/**
 * Stands in for the clipboard and the share sheet, which put what they take in `window.copied` and `window.shared`.
 * Each can instead be the name of the error that it refuses with, or null for a browser without it.
 */
export const standIn = (page, { clipboard = 'works', share = 'works' } = {}) => page.addInitScript((answers) => {
  const answer = (how, taken) => async (data) => {
    if (how !== 'works') throw new DOMException('Refused', how);
    taken.push(data);
  };
  const members = {
    clipboard: answers.clipboard && { writeText: answer(answers.clipboard, (window.copied = [])) },
    share: answers.share && answer(answers.share, (window.shared = [])),
    canShare: answers.share && (() => true),
  };
  for (const [name, value] of Object.entries(members)) {
    delete Navigator.prototype[name];
    if (value) navigator[name] = value;
  }
}, { clipboard, share });
