// A bot that finds the shortest route to a food, and answers with the whole plan.
//
//     coil play --bot 'node examples/bot.js' --size 10

import { createInterface } from 'node:readline';

const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
const BACK = { U: 'D', D: 'U', L: 'R', R: 'L' };

function answer({ width, height, mode, heading, snake, foods, walls }) {
  const seen = new Set([...snake, ...walls].map(String));
  const wanted = new Set(foods.map(String));
  const queue = [{ cell: snake[0], plan: '' }];
  for (const { cell, plan } of queue) {
    if (wanted.has(String(cell))) return { move: plan, reason: 'This is the shortest route.' };
    for (const [move, [right, down]] of Object.entries(STEPS)) {
      if (plan === '' && move === BACK[heading]) continue;
      let [x, y] = [cell[0] + right, cell[1] + down];
      if (mode !== 'classic') [x, y] = [(x + width) % width, (y + height) % height];
      if (x < 0 || x >= width || y < 0 || y >= height || seen.has(`${x},${y}`)) continue;
      seen.add(`${x},${y}`);
      queue.push({ cell: [x, y], plan: plan + move });
    }
  }
  return { move: queue.at(-1).plan[0] ?? heading, reason: 'No route leads to food.' };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
