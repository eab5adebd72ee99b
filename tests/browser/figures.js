/** A post of still figures, each at a moment of its own. Thirty fit a 1200x780 screen. */
export const stillFigures = (count) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Figures</title>
  <script type="module" src="coil.js"></script>
  ${Array.from({ length: count }, (_, index) => `<coil-snake link="#player=lookahead&size=10&seed=1&t=${10 * index}" view="board"
    overlay="route" marks="circle 1,1" style="display:inline-block;width:160px"></coil-snake>`).join('')}`;
