// All that the game page says, and the switch between its languages.

import { isChinese, speaker } from '../element/language.js';
import { settings } from './settings.js';

const WORDS = {
  otherLanguage: ['中文', 'English'],
  menu: ['Menu', '菜单'],
  mute: ['Mute', '静音'],
  close: ['Close', '关闭'],
  sameSeed: ['Solver, on the same seed', '换一个 AI（种子不变）'],
  race: ['Race it', '挑战它'],
  raceBest: ['Race my best', '挑战最佳'],
  safer: ['Try {0} on this seed', '用 {0} 再试这个种子'],
  newBest: ['A new best!', '新纪录！'],
  noBest: ['You have no best with these settings yet. Play a game first.', '这些设置下还没有最佳记录，请先玩一局。'],
  bestMoves: ['{0} mv', '{0} 步'],
  noGame: ['That holds no Coil link.', '其中没有 Coil 的链接。'],
  bigFile: ['That file is larger than 16 MB, so it is no saved game.', '文件超过 16 MB，不是保存的游戏。'],

  choose: ['Game', '玩法'],
  classic: ['Classic', '经典'],
  classicHint: ['Mind the walls', '小心墙壁'],
  wrap: ['Through walls', '穿墙'],
  wrapHint: ['The edges join', '边界相连'],
  invincible: ['Invincible', '无敌'],
  invincibleHint: ['Fill it in the fewest moves', '用最少步数填满棋盘'],
  auto: ['Auto', '自动'],
  autoHint: ['Watch the AI fill it', '看 AI 填满棋盘'],
  play: ['Play', '开始'],
  today: ['Today’s board', '今日棋盘'],
  arena: ['Arena', '竞技场'],
  article: ['How it works', '原理（英文）'],
  resume: ['Continue: {0}, score {1}', '继续：{0}，得分 {1}'],
  discard: ['Discard this game', '放弃这一局'],

  options: ['Options', '选项'],
  size: ['Size', '尺寸'],
  bigPreset: ['48×48, 3 foods', '48×48，3 个食物'],
  foods: ['Foods', '食物数'],
  seed: ['Seed', '种子'],
  random: ['random', '随机'],
  speed: ['Speed', '速度'],
  rising: ['Rising', '逐渐加快'],
  slow: ['Slow, 4/s', '慢速，4 步/秒'],
  steady: ['Steady, 7/s', '中速，7 步/秒'],
  quick: ['Quick, 10/s', '快速，10 步/秒'],
  furious: ['Furious, 15/s', '极速，15 步/秒'],
  turn: ['Turn by turn (for screen readers)', '逐步（适合读屏软件）'],
  crawl: ['2/s', '2 步/秒'],
  walk: ['20/s', '20 步/秒'],
  run: ['200/s', '200 步/秒'],
  max: ['max', '最快'],
  ghost: ['Race', '对手'],
  nobody: ['Nobody', '无'],
  myBest: ['My best', '我的最佳记录'],
  solver: ['Solver', '算法'],
  effort: ['Effort', '搜索量'],
  fast: ['fast', '快速'],
  normal: ['normal', '标准'],
  deep: ['deep', '深入'],
  bold: ['Bold: also eat where there is room', '大胆：空间足够时也去吃'],
  mode: ['Mode', '模式'],
  pad: ['On-screen pad', '屏幕方向键'],
  music: ['Music', '音乐'],
  openFile: ['Open a saved game…', '打开保存的游戏…'],
  keys: [
    'Arrows or WASD steer. Space pauses, H hands over to the AI, T shows its thinking, Esc ends the game.',
    '方向键或 WASD 转向，空格暂停，H 交给 AI，T 显示思考过程，Esc 结束游戏。',
  ],
  up: ['Up', '上'],
  right: ['Right', '右'],
  down: ['Down', '下'],
  left: ['Left', '左'],

  share: ['Share', '分享'],
  result: ['Today’s result', '今日成绩'],
  resultLine: ['Coil {0}: score {1} in {2} move(s){3}', 'Coil {0}：得分 {1}，共 {2} 步{3}'],
  withHelp: [' (with help)', '（有辅助）'],
  byTurns: [' (turn by turn)', '（逐步）'],
  replayLink: ['Replay link: this game, move for move', '回放链接：逐步重现这一局'],
  seedLink: ['Seed link: the same board and food, played afresh', '种子链接：同样的棋盘和食物，从头开始'],
  tooLong: ['This game is too long for a link. Save it as a file, and open that under Options.', '这一局太长，放不进链接。请保存为文件，再从“选项”中打开。'],
  download: ['Save as a file', '保存为文件'],
  embed: ['Embed in a page', '嵌入网页'],
  embedReplay: ['Show this replay, not a fresh game', '显示这局的回放，而不是新游戏'],
  tag: ['With a script', '使用脚本'],
  frame: ['In a frame, where scripts are not allowed', '使用 iframe（不允许脚本时）'],
  copy: ['Copy', '复制'],
  send: ['Send…', '发送…'],
  copied: ['Copied', '已复制'],
  copyYourself: ['The browser refused. The text is selected, so copy it from there.', '浏览器拒绝了操作。文字已选中，请手动复制。'],
};

/** @typedef {keyof typeof WORDS} Key */

const chinese = () => isChinese(settings.read().language ?? navigator.language);
export const language = () => (chinese() ? 'zh-Hans' : 'en');
export const say = speaker(WORDS, chinese);

export function switchLanguage() {
  settings.change((all) => ({ ...all, language: chinese() ? 'en' : 'zh-Hans' }));
}

/** Puts the page's own words into every node that names a phrase. */
export function translate() {
  document.documentElement.lang = language();
  for (const node of document.body.querySelectorAll('*')) {
    const { say: text, label, placeholder } = /** @type {Record<string, Key>} */ (/** @type {HTMLElement} */ (node).dataset);
    if (text) node.textContent = say(text);
    if (label) Object.assign(node, { ariaLabel: say(label), title: node.matches('fieldset') ? '' : say(label) });
    if (placeholder) node.setAttribute('placeholder', say(placeholder));
  }
}
