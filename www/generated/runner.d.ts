// Generated from the Rust types by `UPDATE=1 cargo test --lib typescript`.

/**
 * What a link says of the fields. One that it does not name stays as it is.
 */
export type BoardChoice = { 
/**
 * The parameters of its size, foods, level and goal. Equal shapes have equal text.
 */
shape: string | null, mode: Mode | null, twists: Twists | null, seed: string | null, 
/**
 * In versus the first rival's name, and for a solo board an empty text.
 */
rival: string | null, };

export type BotLink = { 
/**
 * The source, compressed.
 */
packed: Array<number>, 
/**
 * In lower case. It may be empty, or one that no bot can have.
 */
name: string, };

export type Chart = { 
/**
 * The moves at the end of that axis. It grows in leaps, so that the lines hold still in between.
 */
span: number, 
/**
 * Each line's x and y in turn, as percentages from the top left.
 */
lines: Array<Array<number>>, };

export type Entrant = { name: string, isGuest: boolean, };

/**
 * The bot's rounds so far against one opponent.
 */
export type GauntletRow = { opponent: string, won: number, drawn: number, lost: number, };

export type GauntletView = { 
/**
 * Against each opponent.
 */
rounds: number, seed: string, rows: Array<GauntletRow>, 
/**
 * From 0 to 1.
 */
progress: number, 
/**
 * The seed and the message of the first fault.
 */
fault: [string, string] | null, 
/**
 * The count of rounds in which the bot ran away, if they have stopped the test short.
 */
runaways: number | null, };

export type Lineup = { racers: Array<Entrant>, seed: string, mode: Mode, twists: Twists, size: string, 
/**
 * The parameters that choose the board: its size, and any foods, level and goal.
 */
shape: string, 
/**
 * Whether the size is all that they choose.
 */
isPlain: boolean, 
/**
 * The length that wins.
 */
goal: number, 
/**
 * Whether that is every open cell.
 */
isToFill: boolean, alwaysTies: boolean, 
/**
 * The moves a second that keep the race under a minute.
 */
leastRate: number, 
/**
 * The parameters of the race's own link.
 */
link: string, };

/**
 * What kills the snake.
 */
export type Mode = "classic" | "wrap" | "invincible";

/**
 * What a tally needs to know of one game.
 */
export type Played = { state: State, moves: number, fill: number, };

export type Ranked = { name: string, 
/**
 * From 0 to 1. The tally and the place come at 1.
 */
progress: number, tally: Tally | null, place: number | null, };

export type Ranking = { 
/**
 * Those who have finished, the best first, and then the rest.
 */
rows: Array<Ranked>, 
/**
 * The bot's own row.
 */
bot: Ranked, games: number, 
/**
 * That of the first game.
 */
seed: string, 
/**
 * Of all together, from 0 to 1.
 */
progress: number, 
/**
 * The seed and the message of the bot's first.
 */
fault: [string, string] | null, 
/**
 * The count of games in which the bot ran away, if they have stopped the test.
 */
runaways: number | null, };

export type Standing = { state: State, length: number, moves: number, 
/**
 * The moves that it took to reach this length.
 */
lastMeal: number, };

/**
 * Whether a solver's game goes on, or how it ended.
 */
export type State = "playing" | "won" | "crashed" | "stalled" | "failed";

export type SurveyView = { 
/**
 * In the order of the solvers. One that has not started has none.
 */
standings: Array<Standing | null>, goal: number, 
/**
 * Whether games are unfinished, and wait to be asked to go on.
 */
isResting: boolean, };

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

/**
 * Where a lane's line ends.
 */
export type Tip = { length: number, moves: number, };

/**
 * One of a test's games, to be shown.
 */
export type TrialGame = { seed: string, 
/**
 * The parameters of its board, without the bot.
 */
board: string, crashed: boolean, 
/**
 * The moves after which to show it, unless that is at its end.
 */
opensAt: number | null, 
/**
 * The link that has the bot play it again, unless it is too long for that.
 */
rerunLink: string | null, replayLink: string, };

/**
 * One change to the rules of a solo game.
 */
export type Twist = "portal" | "flip" | "walls" | "wings";

/**
 * A mix of twists. It parses from their names in any order, or from `none`, and is spelt with
 * commas. In JSON it is a list.
 *
 * ```
 * use coil_snake::game::{Twist, Twists};
 *
 * let twists: Twists = "Wings, portal".parse()?;
 * assert!(twists.has(Twist::Portal));
 * assert_eq!(twists.to_string(), "portal,wings");
 * # Ok::<(), coil_snake::Error>(())
 * ```
 */
export type Twists = Array<Twist>;
