// What a chat shows for a link to one of the site's pages. It runs no scripts, so the tags must be in the HTML.

export const PREVIEW = 'preview.png';

const TITLE = /<title[^>]*>([^<]*)<\/title>/;
const DESCRIPTION = /<meta name="description" content="([^"]*)">/;

/** Most chats take only an absolute address, and only whoever publishes the site knows it. */
function imageAddress() {
  const site = process.env.COIL_SITE_URL?.trim();
  if (!site) return PREVIEW;
  if (!/^https?:\/\/[^?#\s]+$/i.test(site)) throw new Error(`COIL_SITE_URL is "${site}": use the site's address, such as https://example.org/coil/`);
  return new URL(PREVIEW, site.replace(/(\/index\.html|\/)?$/, '/')).href;
}

/**
 * Repeats a page's title and description as Open Graph tags. A page with no description gets none.
 * @param {string} html
 */
export const withPreview = (html) => html.replace(DESCRIPTION, (tag, description) => {
  const title = html.match(TITLE)[1].replaceAll('"', '&quot;');
  const tags = Object.entries({ type: 'website', title, description, image: imageAddress() });
  const lines = tags.map(([name, content]) => `<meta property="og:${name}" content="${content}">`);
  return [tag, ...lines, '<meta name="twitter:card" content="summary_large_image">'].join('\n');
});
