// All that the arena says, in the language chosen on the game page. The post itself is in English.

import { isChinese, speaker } from '../element/language.js';
import { language } from '../page/words.js';

const WORDS = {
  arena: ['The arena', '竞技场'],
  rules: [
    'Two to four solvers, one seed, move for move. The first to fill its board wins.',
    '两到四个 AI，同一个种子，你一步我一步。先填满棋盘的获胜。',
  ],
  size: ['Size', '大小'],
  seed: ['Seed', '种子'],
  mode: ['Mode', '模式'],
  classic: ['Classic', '经典'],
  wrap: ['Through walls', '穿墙'],
  invincible: ['Invincible', '无敌'],
  speed: ['Speed', '速度'],
  rate: ['{0}/s', '{0} 步/秒'],
  max: ['max', '最快'],
  start: ['Start', '开始'],
  pause: ['Pause', '暂停'],
  resume: ['Resume', '继续'],
  again: ['Again', '再赛一场'],
  shuffle: ['New seed', '换个种子'],
  lane: ['Solver {0}', '{0} 号选手'],
  nobody: ['nobody', '空位'],

  chart: ['Length against moves', '长度随步数的变化'],
  standings: ['Standings', '排名'],
  place: ['Place', '名次'],
  solver: ['Solver', 'AI'],
  length: ['Length', '长度'],
  moves: ['Moves', '步数'],
  result: ['Result', '结果'],
  playing: ['…', '…'],
  won: ['filled', '填满'],
  crashed: ['crashed', '撞毁'],
  stalled: ['stalled', '卡住'],
  winner: ['{0} won, in {1} move(s).', '{0} 获胜，共 {1} 步。'],
  tie: ['A tie, in {0} move(s).', '平局，共 {0} 步。'],
  noWinner: ['Nobody filled the board.', '谁也没有填满棋盘。'],

  link: ['Link to this race', '这场比赛的链接'],
  copy: ['Copy', '复制'],
  copied: ['Copied.', '已复制。'],
  copyYourself: ['The browser refused: copy the selected link.', '浏览器拒绝了操作，请手动复制选中的链接。'],
  close: ['Close', '关闭'],
  back: ['Play Coil yourself', '自己来玩 Coil'],
  badSolver: ['solver "{0}" is unknown: use one of {1}', 'AI“{0}”无效：请使用 {1}'],
  badCount: ['arena "{0}" is not allowed: name 2 to 4 different solvers', '参赛名单 arena“{0}”无效：请列出 2 到 4 个不同的 AI'],
};

export const lang = language();
export const say = speaker(WORDS, () => isChinese(lang));

/**
 * Fills in every node that names a phrase.
 * @param {HTMLElement} root
 */
export function translate(root) {
  root.lang = lang;
  for (const node of root.querySelectorAll('[data-say]')) {
    node.textContent = say(/** @type {keyof typeof WORDS} */ (node.getAttribute('data-say')));
  }
}
