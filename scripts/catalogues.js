// Splits locales/ by section into target/web/words/, so that a page downloads only its own words.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';

const OUT = 'target/web/words';

const tags = readdirSync('locales').filter((name) => name.endsWith('.json')).map((name) => name.replace('.json', ''));
const catalogues = Object.fromEntries(tags.map((tag) => [tag, JSON.parse(readFileSync(`locales/${tag}.json`, 'utf8'))]));

mkdirSync(OUT, { recursive: true });
for (const section of Object.keys(catalogues.en)) {
  writeFileSync(`${OUT}/${section}.json`, JSON.stringify(Object.fromEntries(tags.map((tag) => [tag, catalogues[tag][section]]))));
}
