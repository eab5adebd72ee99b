// Generated from the Rust types by `UPDATE=1 cargo test --lib typescript`.

/**
 * A day of the calendar, in no time zone. It parses only from the form `2027-03-04`.
 */
export type Date = string;

/**
 * What a person has made of one puzzle. Pages store it, so no field may change its meaning.
 */
export type Day = { 
/**
 * The date on which each try was begun, until there was a result.
 */
tries: { [key in string]?: Date }, result: Finish | null, };

export type Family = "islands" | "hedges" | "gem" | "piers" | "grove" | "portals" | "courtyard";

/**
 * A try that reached the goal. Pages store it, so no field may change its meaning.
 */
export type Finish = { id: string, 
/**
 * How many tries had been begun, this one included.
 */
tries: number, moves: number, par: number, 
/**
 * Whether it was begun after the puzzle's date.
 */
late: boolean, helped: boolean, pace: Speed, link: string, };

/**
 * What a page tells of a puzzle.
 */
export type Outline = { date: Date, family: Family, par: number, };

export type Report = { 
/**
 * As in `8 under par (try 2)`.
 */
standing: string, 
/**
 * What a person sends to a friend.
 */
line: string, 
/**
 * Whether the day's result is another game.
 */
practice: boolean, };

/**
 * How fast a game is asked to run. Parses from moves a second, `max`, `rising` or `turn`.
 */
export type Speed = string;

/**
 * Runs of days whose result was not late.
 */
export type Streak = { 
/**
 * The run that ends today, or yesterday while today's puzzle is still open.
 */
current: number, longest: number, };

/**
 * A person's game on a puzzle, as it stands.
 */
export type Try = { 
/**
 * Tells it from every other game, through a reload too.
 */
id: string, 
/**
 * The puzzle's.
 */
date: Date, par: number, goal: number, length: number, moves: number, helped: boolean, pace: Speed, 
/**
 * Its replay.
 */
link: string, };
