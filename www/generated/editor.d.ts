// Generated from the Rust types by `UPDATE=1 cargo test --lib typescript`.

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
goal: string, seed: string, };

export type Imported = { design: Design, 
/**
 * How many cells were left off a snake that crosses itself, which cannot be drawn.
 */
cut: number, };

/**
 * What is wrong with a drawing.
 */
export type LevelFaultKind = "blank" | "tooBig" | "badSize" | "unknownMark" | "raggedRow" | "noHead" | "extraHead" | "noBody" | "fork" | "brokenSnake" | "blockedStart" | "noRoom" | "extraFood" | "wallInInvincible" | "sealedOff";

/**
 * What keeps a design from being played.
 */
export type Problem = { 
/**
 * None for a bad setting.
 */
kind: LevelFaultKind | null, message: string, cells: Array<Cell>, };

/**
 * What the rules make of a design.
 */
export type Verdict = { problems: Array<Problem>, 
/**
 * Where the snake starts if none is drawn, from its head to its tail.
 */
usualSnake: Array<Cell>, 
/**
 * The food at the start: what is drawn, then what the seed adds.
 */
foods: Array<Cell>, 
/**
 * The length that wins, or 0 if there is a problem.
 */
goal: number, 
/**
 * The parameters of a link that lets a person play it, unless there is a problem.
 */
link: string | null, 
/**
 * Why the goal cannot be reached, if a count shows that.
 */
outOfReach: string | null, };
