/** `stalled`: a solver was stopped after `20 * cells` moves without a meal. */
export type Outcome = 'playing' | 'won' | 'crashed' | 'stalled';

/** A game up to the position shown. */
export interface GameRecord {
  width: number;
  height: number;
  mode: 'classic' | 'wrap' | 'invincible';
  foods: number;
  seed: string;
  /** One of `U`, `D`, `L` or `R` for each move. */
  moves: string;
  length: number;
  outcome: Outcome;
}

export interface CoilEventMap {
  /** `move` is the number of moves made, the meal included. */
  'coil-eat': CustomEvent<{ score: number; length: number; move: number }>;
  'coil-end': CustomEvent<GameRecord & { score: number }>;
  'coil-error': CustomEvent<{ message: string }>;
}

/** The `<coil-snake>` element. Importing this module defines it. */
export class CoilSnake extends HTMLElement {
  /** Resolves once the game that the attributes ask for is shown, and rejects if it cannot be. */
  readonly ready: Promise<void>;
  play(): void;
  pause(): void;
  /** Pauses and makes `n` moves, or goes back if `n` is negative. */
  step(n?: number): void;
  /** Shows the position after `n` moves. A solver plays on to get there. */
  seek(n: number): void;
  restart(): void;
  record(): GameRecord;
  /** A link to the same board and food, played afresh. */
  seedLink(): string;
  /** A link to the game so far, move for move. */
  replayLink(): string;
}

/** The solvers, from the simplest to the strongest. `lang` is the language of the summaries. */
export function solvers(lang?: string): Promise<{ name: string; summary: string }[]>;

declare global {
  interface HTMLElementTagNameMap {
    'coil-snake': CoilSnake;
  }
  interface GlobalEventHandlersEventMap extends CoilEventMap {}
}
