// What the pages' heads share. A page's own has only its title, description, style sheet and script.

export const PREVIEW = 'preview.png';

const TITLE = /<title[^>]*>([^<]*)<\/title>/;
const DESCRIPTION = /<meta name="description" content="([^"]*)">/;

const meta = (attrs) => ({ tag: 'meta', attrs });

/** Most chats take only an absolute address, and only whoever publishes the site knows it. */
function imageAddress() {
  const site = process.env.COIL_SITE_URL?.trim();
  if (!site) return PREVIEW;
  if (!/^https?:\/\/[^?#\s]+$/i.test(site)) throw new Error(`COIL_SITE_URL is "${site}": use the site's address, such as https://example.org/coil/`);
  return new URL(PREVIEW, site.replace(/(\/index\.html|\/)?$/, '/')).href;
}

/**
 * A page that keeps clear of a phone's notch by itself says so with `<html data-edge-to-edge>`.
 * @param {string} html
 */
export const frameHead = (html) => [
  meta({ charset: 'utf-8' }),
  meta({ name: 'viewport', content: `width=device-width, initial-scale=1${html.includes(' data-edge-to-edge') ? ', viewport-fit=cover' : ''}` }),
];

/**
 * A chat runs no scripts to preview a link, so the Open Graph tags must be in the HTML.
 * @param {string} html
 */
export function pageHead(html) {
  const preview = { type: 'website', title: html.match(TITLE)[1], description: html.match(DESCRIPTION)[1], image: imageAddress() };
  return [
    ...frameHead(html),
    meta({ name: 'color-scheme', content: 'light dark' }),
    { tag: 'link', attrs: { rel: 'icon', href: 'icon.svg' } },
    ...Object.entries(preview).map(([name, content]) => meta({ property: `og:${name}`, content })),
    meta({ name: 'twitter:card', content: 'summary_large_image' }),
  ];
}
