import './jsx/index.d.ts';
import type { BotBoard, Cause, Direction, GameRecord, RaceStatus, RoundRecord, Snapshot, Stake, Status as Standing, VersusBoard } from './generated/types.d.ts';

export type { BotBoard, Direction, GameRecord, RaceStatus, RoundRecord, Snapshot, VersusBoard };
export type Status = Standing & Stake;

/** `stalled`: a solver was stopped after `20 * cells` moves without a meal. */
export type Outcome = GameRecord['outcome'];

export interface CoilEventMap {
  /** A move was played or stepped, forward or back. `move` is the number of moves made. */
  'coil-move': CustomEvent<{ move: number }>;
  /** `move` is the number of moves made, the meal included. Only versus has `seat`, and only a race `lane`. */
  'coil-eat': CustomEvent<{ score: number; length: number; move: number; seat?: number; lane?: number }>;
  /** A person turned away from a crash at the last moment. */
  'coil-near-miss': CustomEvent<null>;
  /** In versus its record is a `RoundRecord`. */
  'coil-end': CustomEvent<GameRecord & { score: number }>;
  /** A reader moved a food to `cell`, or drew or erased walls as far as it. `link` names the new position. */
  'coil-edit': CustomEvent<{ edit: 'food' | 'walls'; cell: [number, number]; link: string }>;
  /** Every game of a race has ended. */
  'coil-finish': CustomEvent<RaceStatus>;
  /** Cancel it to keep the message out of the element. */
  'coil-error': CustomEvent<{ message: string }>;
  /** Another game has taken the board. */
  'coil-start': CustomEvent<{ cause: 'open' | Cause; previous: Snapshot | null }>;
  /** `status()` may have changed. Changes that come together send one event. */
  'coil-change': CustomEvent<null>;
}

/** Each attribute is a property. One that is absent reads as empty or false. */
interface SharedAttributes extends Record<'link' | 'size' | 'mode' | 'foods' | 'seed' | 'level' | 'goal' | 'twists' | 'speed' | 'theme' | 'look', string> {
  autoplay: boolean;
  /** Whether the thinking view shows, or the layers that do. */
  overlay: boolean | string;
}

type TextAttribute = 'player' | 'rivals' | 'seat' | 'effort' | 't' | 'from' | 'to' | 'pace' | 'view' | 'marks' | 'keys' | 'best' | 'ghost';

export interface CoilSnakeAttributes extends SharedAttributes, Record<TextAttribute, string>, Record<'bold' | 'race' | 'loop' | 'controls' | 'turnable', boolean> {
  /** What a reader may change: `food`, `walls`, or both. */
  edit: boolean | string;
}

export interface CoilRaceAttributes extends SharedAttributes {
  /** Two to four solvers, with commas between. */
  players: string;
}

/** The `<coil-snake>` element. Importing this module defines it. */
export class CoilSnake extends HTMLElement {}
export interface CoilSnake extends Methods, CoilSnakeAttributes {}

/** The `<coil-race>` element: two to four boards on one clock. */
export class CoilRace extends HTMLElement {}
export interface CoilRace extends RaceMethods, CoilRaceAttributes {}

export interface RaceMethods {
  /** Resolves once the race last asked for is shown, and rejects if it cannot be. */
  readonly ready: Promise<void>;
  /** After the end it restarts. */
  play(): void;
  pause(): void;
  /** Starts again, with a new seed unless one was given. */
  restart(): void;
  /** Goes back to the start of the same race. */
  reset(): void;
  status(): RaceStatus;
}

export interface Methods {
  /** Resolves once the game last asked for is shown, and rejects if it cannot be. */
  readonly ready: Promise<void>;
  /** Opens a link, or a game that `snapshot()` gave. If that fails, the current game stays. */
  load(game: string | Snapshot): Promise<void>;
  play(): void;
  pause(): void;
  /** Pauses and makes `n` moves, or goes back if `n` is negative. */
  step(n?: number): void;
  /** Shows the position after `n` moves. A solver plays on to get there. */
  seek(n: number): void;
  restart(): void;
  /** Goes back to the moment at which the game opened, and undoes every edit. */
  reset(): void;
  /** Turns a person's snake, and starts or resumes their game, as a key does. Of several people, the first is 0. */
  steer(direction: Direction, person?: number): void;
  status(): Status;
  /** In versus, ask for `record<RoundRecord>()`. */
  record<Kind extends GameRecord | RoundRecord = GameRecord>(): Kind;
  /** The position shown, as a bot is given it. In versus, ask for `board<VersusBoard>()`. */
  board<Kind extends BotBoard | VersusBoard = BotBoard>(): Kind;
  /** The whole game as JSON data, which `load` opens in this and any later release. */
  snapshot(): Snapshot;
  /** A link to the same board and food, played afresh. */
  seedLink(): string;
  /** A link to the game so far, move for move. */
  replayLink(): string;
  /** Whichever of those names the game on screen, with its speed, its race and a paused position. */
  gameLink(): string;
}

/** A move such as `U` or `up`, or a plan such as `UURD`, alone or with what the thinking view shows. */
export type BotAnswer = string | { move: string; reason?: string; route?: number[][]; marks?: number[][] };

/** One that plays versus is a `Bot<VersusBoard>`. */
export type Bot<Board = BotBoard> = (board: Board) => BotAnswer | PromiseLike<BotAnswer>;

/**
 * Lets `player="name"` or `rivals="name"` play. `start` runs once a game. Defining a name again replaces it in later games.
 * It throws for the name of a built-in player, or one that a link cannot carry.
 */
export function defineSolver<Board = BotBoard>(name: string, start: () => Bot<Board>): void;

/** The built-in solvers that try to fill a board with no twist, from the simplest to the strongest. `lang` is the language of the summaries. */
export function solvers(lang?: string): Promise<{ name: string; summary: string }[]>;

declare global {
  interface HTMLElementTagNameMap {
    'coil-snake': CoilSnake;
    'coil-race': CoilRace;
  }
  interface GlobalEventHandlersEventMap extends CoilEventMap {}
}
