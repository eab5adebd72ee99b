import type { BotBoard, Cause, Direction, GameRecord, RoundRecord, Snapshot, Stake, Status as Standing, VersusBoard } from './generated/types.d.ts';

export type { BotBoard, Direction, GameRecord, RoundRecord, Snapshot, VersusBoard };
export type Status = Standing & Stake;

/** `stalled`: a solver was stopped after `20 * cells` moves without a meal. */
export type Outcome = GameRecord['outcome'];

export interface CoilEventMap {
  /** A move was played or stepped, forward or back. `move` is the number of moves made. */
  'coil-move': CustomEvent<{ move: number }>;
  /** `move` is the number of moves made, the meal included. Only versus has `seat`. */
  'coil-eat': CustomEvent<{ score: number; length: number; move: number; seat?: number }>;
  /** A person turned away from a crash at the last moment. */
  'coil-near-miss': CustomEvent<null>;
  /** In versus its record is a `RoundRecord`. */
  'coil-end': CustomEvent<GameRecord & { score: number }>;
  /** Cancel it to keep the message out of the element. */
  'coil-error': CustomEvent<{ message: string }>;
  /** Another game has taken the board. */
  'coil-start': CustomEvent<{ cause: 'open' | Cause; previous: Snapshot | null }>;
  /** `status()` may have changed. Changes that come together send one event. */
  'coil-change': CustomEvent<null>;
}

type TextAttribute =
  | 'link' | 'size' | 'mode' | 'foods' | 'seed' | 'level' | 'goal' | 'twists' | 'player' | 'rivals' | 'seat' | 'effort' | 't' | 'from' | 'to'
  | 'speed' | 'pace' | 'theme' | 'view' | 'marks' | 'look' | 'keys' | 'best' | 'ghost';

/** A property for each attribute. One that is absent reads as empty or false. */
interface Properties extends Record<TextAttribute, string>, Record<'bold' | 'race' | 'autoplay' | 'loop' | 'controls' | 'turnable', boolean> {
  /** Whether the thinking view shows, or the layers that do. */
  overlay: boolean | string;
}

/** The `<coil-snake>` element. Importing this module defines it. */
export class CoilSnake extends HTMLElement {}
export interface CoilSnake extends Methods, Properties {}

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
  }
  interface GlobalEventHandlersEventMap extends CoilEventMap {}
}
