// Generated from the Rust types by `UPDATE=1 cargo test --lib typescript`.

export type Action = { "press": { at: Point, brush: Brush, block: boolean, } } | { "drag": Array<Point> } | "lift" | "cancel" | { "step": [Direction, Brush | null] } | { "tap": Brush } | { "set": [Field, string] } | { "resize": [number, number] } | "wallIn" | "undo" | "redo";

/**
 * A tool, and which of the two mirrors copy it.
 */
export type Brush = { tool: Tool, across: boolean, down: boolean, };

/**
 * A cell, numbered `y * width + x` with `y` growing downward.
 */
export type Cell = number;

/**
 * A level in the making. Its settings are as a person typed them, so any of them may be bad.
 * Pages keep these in storage, so no field may change its meaning.
 */
export type Design = { title: string, 
/**
 * A row of marks a line, without spaces.
 */
drawing: string, mode: string, foods: string, 
/**
 * Empty for every open cell.
 */
goal: string, twists?: string, seed: string, };

/**
 * A move. The discriminants run clockwise from 0.
 */
export type Direction = "U" | "R" | "D" | "L";

export type DrawnSnake = { 
/**
 * From the head to the tail.
 */
cells: Array<Cell>, facing: Direction, };

/**
 * What an action leaves for the page to do.
 */
export type Effect = "nothing" | "show" | "keep";

/**
 * What a person types or chooses beside the board.
 */
export type Field = "title" | "mode" | "foods" | "goal" | "twists" | "seed";

/**
 * How a food flies.
 */
export type Flight = { heading: Direction, 
/**
 * Whether it took a step after the last move.
 */
hasFlown: boolean, };

export type FoodLook = { 
/**
 * The number that a portal shares with its partner.
 */
pair: number | null, flight: Flight | null, };

export type Imported = { design: Design, 
/**
 * How many cells were left off a snake that crosses itself or goes through a portal, which
 * cannot be drawn.
 */
cut: number, };

/**
 * What is wrong with a drawing.
 */
export type LevelFaultKind = "blank" | "tooBig" | "several" | "badSize" | "unknownMark" | "raggedRow" | "noHead" | "extraHead" | "noBody" | "fork" | "brokenSnake" | "blockedStart" | "noRoom" | "extraFood" | "wallInInvincible" | "sealedOff";

/**
 * What kills the snake.
 */
export type Mode = "classic" | "wrap" | "invincible";

/**
 * A drawing's marks, sorted for the painters.
 */
export type Pieces = { width: number, height: number, mode: Mode, wraps: boolean, walls: Scenery, foods: Array<Cell>, 
/**
 * The snake, and after it any other head.
 */
snakes: Array<DrawnSnake>, 
/**
 * The arrows that are no part of the snake.
 */
strays: Array<[Cell, Direction]>, };

/**
 * A place as `[x, y]` in cells, which may lie off the board.
 */
export type Point = [number, number];

/**
 * What keeps a design from being played.
 */
export type Problem = { 
/**
 * None for a bad setting.
 */
kind: LevelFaultKind | null, message: string, cells: Array<Cell>, };

/**
 * The cells of each kind of wall.
 */
export type Scenery = { hedge: Array<Cell>, 
/**
 * Groups that stand free, and fit two cells each way.
 */
stone: Array<Cell>, 
/**
 * Large groups that stand free, and are three cells thick somewhere.
 */
pond: Array<Cell>, };

/**
 * A cell, as a screen reader hears it.
 */
export type Spot = { at: Point, 
/**
 * The key of a phrase.
 */
holds: 'empty' | 'wall' | 'food' | 'head' | 'snake', isAtFault: boolean, };

export type Tool = "wall" | "snake" | "food" | "erase";

/**
 * What the rules make of a design.
 */
export type Verdict = { problems: Array<Problem>, 
/**
 * The food at the start: what is drawn, then what the seed adds.
 */
foods: Array<Cell>, 
/**
 * One for each of those.
 */
looks: Array<FoodLook>, 
/**
 * The length that wins, unless there is a problem or new walls will lower it.
 */
goal: number | null, 
/**
 * The parameters of a link that lets a person play it, unless there is a problem.
 */
link: string | null, 
/**
 * Why the goal cannot be reached, if a count shows that.
 */
outOfReach: string | null, };

/**
 * The level on screen, with the stroke under way.
 */
export type View = { pieces: Pieces, 
/**
 * Where the snake starts if none is drawn.
 */
usualSnake: DrawnSnake | null, verdict: Verdict, 
/**
 * The cells at fault, but for the snake's, whose arrows must stay legible.
 */
hatched: Array<Cell>, canWallIn: boolean, canUndo: boolean, canRedo: boolean, };
