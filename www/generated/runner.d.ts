// Generated from the Rust types by `UPDATE=1 cargo test --lib typescript`.

export type Entrant = { name: string, isGuest: boolean, 
/**
 * The seed link of its game.
 */
link: string, };

export type Lineup = { racers: Array<Entrant>, seed: string, mode: Mode, size: string, 
/**
 * The parameters that choose the board: its size, and any foods, level and goal.
 */
board: string, hasLevel: boolean, 
/**
 * The length that wins.
 */
goal: number, openCells: number, 
/**
 * The parameters of the race's own link.
 */
link: string, };

/**
 * What kills the snake.
 */
export type Mode = "classic" | "wrap" | "invincible";

/**
 * How the games that have ended went.
 */
export type Report = { tally: Tally, worst: WorstGame | null, };

/**
 * The figures of a run of games. Each game is won, crashed, stalled or faulted.
 */
export type Tally = { games: number, won: number, crashed: number, stalled: number, faulted: number, 
/**
 * From 0 to 1.
 */
win_rate: number, 
/**
 * The final length over the open cells, from 0 to 1.
 */
mean_fill: number, 
/**
 * Over the games won: a loss would make a solver look quick.
 */
mean_moves: number | null, 
/**
 * Of `mean_moves`. It needs two wins.
 */
standard_error: number | null, 
/**
 * The number of the worst game, from 0. Of equally bad ones, it is the first.
 */
worst_game: number | null, };

export type WorstGame = { seed: string, moves: number, crashed: boolean, seedLink: string, replayLink: string, };
