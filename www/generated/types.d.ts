// Generated from the Rust types by `UPDATE=1 cargo test --lib typescript`.

/**
 * One of a writer's marks.
 */
export type Annotation = { "kind": "arrow", through: Array<[number, number]>, } | { "kind": "circle", at: [number, number], } | { "kind": "label", at: [number, number], text: string, };

export type AnyBoard = BotBoard | VersusBoard;

export type AnyRecord = GameRecord | RoundRecord;

/**
 * A position as a bot is shown it. Cells are `[x, y]`, with `y` growing downward.
 */
export type BotBoard = { width: number, height: number, mode: Mode, 
/**
 * How many moves have been made.
 */
move: number, heading: Direction, 
/**
 * The length that wins.
 */
goal: number, 
/**
 * The head comes first.
 */
snake: Array<[number, number]>, 
/**
 * In order. Portals pair off: the first with the second, and so on.
 */
foods: Array<[number, number]>, walls: Array<[number, number]>, twists?: Twists, 
/**
 * With `wings`, the way that each food flies, if it does.
 */
flights?: Array<Direction | null>, };

export type BotSnake = { snake: Array<[number, number]>, health: number, };

/**
 * Why one game took the place of another.
 */
export type Cause = "restart" | "fork";

/**
 * A cell, numbered `y * width + x` with `y` growing downward.
 */
export type Cell = number;

/**
 * A result that may be a best.
 */
export type Claim = { score: number, moves: number, won: boolean, };

/**
 * The moves that a figure shows of a longer game.
 */
export type Clip = { from: number, to: number | null, };

/**
 * Something that a person or a script asks for.
 */
export type Command = "play" | "pause" | "toggle" | "lookAway" | { "step": number } | { "seek": number } | "restart" | { "steer": Direction } | { "steerAs": [number, Direction] } | "skip" | { "chooseSeat": number } | "handOver" | "takeOver" | "findEscape" | "watchEscape" | { "askSpeeds": { speed: Speed | null, pace: Speed | null, } } | { "watchAt": Speed } | { "explain": boolean } | { "showLayers": Layers } | { "showVisits": number } | { "loop": boolean } | { "grab": [Cell, Editable] } | { "dragTo": Cell } | "letGo";

/**
 * What the cell buffer holds, in its order. A food has one cell. A snake runs from its head to the
 * cell that its tail has just left.
 */
export type Counts = { foods: Array<FoodLook>, snakes: Array<Pose>, ghost: Pose | null, };

/**
 * A move. The discriminants run clockwise from 0.
 */
export type Direction = "U" | "R" | "D" | "L";

/**
 * What a writer lets a reader change.
 */
export type Editable = "food" | "walls" | "both";

/**
 * A line of [`History::journal`](super::History::journal). Each number counts moves.
 */
export type Entry = { "handOver": { at: number, to: Label, } } | { "rewind": { from: number, to: number, } };

export type Explanation = { 
/**
 * Why the next move is made, or why that cannot be said.
 */
sentence: string, 
/**
 * The solver's, most preferred first.
 */
tactics: Array<string>, 
/**
 * The place in `tactics` of the one that chose the move.
 */
tactic: number | null, 
/**
 * What is drawn on the board.
 */
marks: Array<ShownMark>, 
/**
 * The search that chose the move, while the game is paused.
 */
search: Search | null, 
/**
 * Whether a guest's answer is still to come.
 */
awaited: boolean, };

export type Figure = { annotations: Array<Annotation>, layers: Layers, };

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

/**
 * The game record of `docs/rules.md`: all that the rules can check.
 */
export type GameRecord = { width: number, height: number, mode: Mode, foods: number, seed: string, level?: Array<string>, goal?: number, twists?: Twists, moves: string, length: number, outcome: RecordOutcome, };

/**
 * How far a person is ahead of the ghost. Behind is negative.
 */
export type Gap = { "unit": "foods", "ahead": number } | { "unit": "moves", "ahead": number };

/**
 * How a game ended, as its card tells it.
 */
export type Headline = "filled" | "reachedGoal" | "hitWall" | "hitBody" | "decided" | "stalled" | "failed" | "replayEnded" | "clipEnded";

/**
 * A link of the body that goes through a portal.
 */
export type Jump = { 
/**
 * The segment that it leads into, counted from the head.
 */
behind: number, direction: Direction, 
/**
 * The number of the pair that made it.
 */
pair: number, };

/**
 * A player's name, then its option words after colons: `human`, `mine`, `mine:wary`.
 */
export type Label = string;

/**
 * A kind of mark. Routes start at the cell that they leave from; each cell touches the next.
 */
export type Layer = "target" | "route" | "goal" | "rejected" | "trapped" | "unsafe" | "tailRoute" | "onward" | "tour" | "spare" | "tiles" | "rival" | "reach" | "marked" | "territory";

/**
 * The layers that show, a bit each, so that 0 is none. The default is all but `order`, whose
 * numbers would crowd the rest.
 */
export type Layers = number;

/**
 * The rounds before the one on the table. Snapshots hold it, so no field may change its meaning.
 */
export type Match = { id: string, firstSeed: string, 
/**
 * A seat for each, or none for a draw.
 */
winners: Array<number | null>, 
/**
 * Whether a solver or a rewind had a part in a person's moves.
 */
assisted: boolean, 
/**
 * Whether the round on the table is another try at one that has been played.
 */
practice: boolean, };

/**
 * How a match stands.
 */
export type MatchStatus = { 
/**
 * It is drawn at random, and is the same in every round.
 */
id: string, 
/**
 * The round on the table, from 1. None for another try at one, which counts for nothing.
 */
round: number | null, 
/**
 * For each seat, the rounds that it has won.
 */
wins: Array<number>, 
/**
 * The seat that has won three.
 */
winner: number | null, 
/**
 * Whether a solver or a rewind had a part in a round that counted.
 */
assisted: boolean, };

/**
 * What kills the snake.
 */
export type Mode = "classic" | "wrap" | "invincible";

export type OptionEntry = { name: string, summary: string, values: Array<string>, default: string, isSwitch: boolean, };

/**
 * Why a snake is out.
 */
export type OutCause = "hunger" | "edge" | "self" | "body" | "head";

/**
 * Whether time runs.
 */
export type Phase = "idle" | "paused" | "waiting" | "countdown" | "running" | "over";

/**
 * How a snake is drawn.
 */
export type Pose = { seat: number, 
/**
 * The length of its trail.
 */
cells: number, 
/**
 * The heading, or after a crash the move that made it.
 */
facing: Direction, hasEaten: boolean, crashed: boolean, 
/**
 * Whether its last move swapped its head and its tail.
 */
hasFlipped: boolean, 
/**
 * The links of its trail that go through a portal, from the head back.
 */
jumps: Array<Jump>, };

/**
 * Where a race stands. Later releases may add fields.
 */
export type RaceStatus = { 
/**
 * `idle` until its first move, then `running`, `paused` or `over`.
 */
phase: Phase, seed: string, 
/**
 * The length that wins.
 */
goal: number, 
/**
 * Whether that fills the board.
 */
isToFill: boolean, 
/**
 * The leader first.
 */
racers: Array<Racer>, verdict: RaceVerdict | null, };

/**
 * A winner is known as soon as there is one.
 */
export type RaceVerdict = "winner" | "tie" | "noWinner" | "nobodyReached";

export type Racer = { name: string, 
/**
 * Its place in `players`, from 0.
 */
lane: number, 
/**
 * From 1. A tie shares its place.
 */
place: number, state: State, length: number, moves: number, };

/**
 * An [`Outcome`], or a solver's stall. To the rules a stalled game is still being played.
 */
export type RecordOutcome = "playing" | "won" | "crashed" | "stalled";

/**
 * Why an edit was not made. Each is the key of the element's phrase.
 */
export type Refusal = "onSnake" | "onFood" | "onWall" | "seals" | "crowds" | "invincible" | "tangled" | "finished" | "notSolo" | "unplayable";

/**
 * What a card says.
 */
export type Report = { title: string, lines: Array<string>, };

export type Request = { link: string, 
/**
 * Attributes, which count where the link is silent.
 */
offers: Array<[string, string]>, speed: Speed | null, pace: Speed | null, editable: Editable | null, 
/**
 * The seed that the game drew when it was opened before. It counts as none that was chosen.
 */
drawnSeed: string | null, };

/**
 * What the person in front of the board is doing.
 */
export type Role = "steering" | "handedOver" | "watching" | "replay" | "lesson";

/**
 * The record of `docs/versus.md`. Each list has an entry a seat.
 */
export type RoundRecord = { width: number, height: number, mode: Mode, foods: number, seed: string, players: Array<string>, 
/**
 * The players with their options, if any has one.
 */
labels?: Array<Label>, 
/**
 * Those who had a seat before its last player, if any changed hands.
 */
stints?: Array<Stint>, moves: Array<string>, lengths: Array<number>, out: Array<OutCause | null>, 
/**
 * `over` or `playing`.
 */
outcome: "over" | "playing", winner: number | null, };

export type Scene = { status: Status, cells: Counts, wraps: boolean, 
/**
 * The one that the last move left.
 */
newWall: Cell | null, 
/**
 * The score that wins, if the game has a goal.
 */
goalScore: number | null, 
/**
 * Whether a person plays against the clock: toward a goal on a bare board, or to fill one that cannot kill.
 */
isTimed: boolean, 
/**
 * Whether a person's first key was the way back into the snake's own neck.
 */
cannotReverse: boolean, playing: boolean, over: boolean, turnByTurn: boolean, clip: Clip, 
/**
 * The number that a countdown shows.
 */
count: number | null, ending: Headline | null, gap: Gap | null, 
/**
 * Whether a person has been put back before a crash, with the way out on the board.
 */
isRetry: boolean, 
/**
 * Whether the search for a way out of the crash came back empty.
 */
inescapable: boolean, 
/**
 * How many moves before the crash an escape begins.
 */
escapeLead: number, 
/**
 * Why a guest could not go on.
 */
fault: string | null, 
/**
 * Before the first move, why the goal cannot be reached, if a count shows that.
 */
outOfReach: string | null, 
/**
 * What a reader's walls cut off, if anything.
 */
sealed: string | null, 
/**
 * The cell of the food that a reader holds.
 */
held: Cell | null, versus: VersusScene | null, };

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
 * A search as it stood after some of its visits.
 */
export type Search = { 
/**
 * Those visits, in order.
 */
closed: Array<Visit>, frontier: Array<Visit>, 
/**
 * The visits of the whole search.
 */
total: number, order: SearchOrder, 
/**
 * Whether the reader is stepping through it, and so looks at the last closed cell.
 */
stepped: boolean, };

/**
 * How a search picks the next cell from its frontier.
 */
export type SearchOrder = "astar" | "breadthFirst" | "depthFirst";

/**
 * One seat, as the board has it.
 */
export type SeatView = { name: string, 
/**
 * Who made its first move, by which its look goes.
 */
character: string, 
/**
 * Its place among the seats that people have.
 */
person: number | null, length: number, 
/**
 * The turns until it starves, of 100.
 */
health: number, isOut: boolean, 
/**
 * Whether it would win any head-on.
 */
isLongest: boolean, isHungry: boolean, };

/**
 * Something that has happened to a game.
 */
export type SessionEvent = { "kind": "moved", from: number, to: number, } | { "kind": "ate", seat: number, score: number, length: number, moves: number, } | { "kind": "nearMiss", seat: number, } | { "kind": "ended" } | { "kind": "started", cause: Cause, previous: Snapshot, } | { "kind": "edited", cell: Cell, isFood: boolean, } | { "kind": "refused", cell: Cell, why: Refusal, } | { "kind": "changed" };

/**
 * One of a sketch's layers, or what is worked out from a sketch or a position.
 */
export type ShownLayer = "searched" | "order" | "sealed" | "outOfReach" | Layer;

export type ShownMark = { layer: ShownLayer, cells: Array<Cell>, 
/**
 * The one in whose colours it is drawn.
 */
seat: number, };

/**
 * What a race needs of a board's status.
 */
export type Sighting = { phase: Phase, outcome: State, length: number, moves: number, };

/**
 * Pages keep these in storage, so no field may change its meaning, and a new one needs a default.
 */
export type Snapshot = { 
/**
 * The replay link of every move.
 */
replay: string, 
/**
 * That of the first seat.
 */
journal: Array<Entry>, 
/**
 * The count of moves at the position shown.
 */
at: number, 
/**
 * Whether a restart keeps the seed.
 */
seedGiven: boolean, pace: Speed, 
/**
 * The speed chosen for watching.
 */
speed: Speed | null, 
/**
 * The link of the game being raced.
 */
ghost: string | null, 
/**
 * Whether the position shown lies on the escape from the crash.
 */
lesson: boolean, transport: Transport, clip: Clip, 
/**
 * How many visits of the solver's search are shown, while the reader steps through it.
 */
visits?: number, versus?: VersusSnapshot, };

export type SolverEntry = { name: string, summary: string, options: Array<OptionEntry>, };

/**
 * How fast a game is asked to run. Parses from moves a second, `max`, `rising` or `turn`.
 */
export type Speed = string;

/**
 * What a game has to do with a person's bests.
 */
export type Stake = { 
/**
 * Games that a person began compete for one best if they have the same category, or
 * if a board with no level is only turned on its side.
 */
category: string | null, 
/**
 * What the game so far offers for that best, unless it was assisted.
 */
claim: Claim | null, };

/**
 * Whether a solver's game goes on, or how it ended.
 */
export type State = "playing" | "won" | "crashed" | "stalled" | "failed";

/**
 * Where a game stands. In versus, what it says of one snake is of the chosen seat's. Later releases may add fields.
 */
export type Status = { width: number, height: number, mode: Mode, foods: number, twists: Twists, seed: string, phase: Phase, role: Role, outcome: RecordOutcome, 
/**
 * The moves that lead to the position shown.
 */
moves: number, 
/**
 * The moves of the whole game so far.
 */
total: number, score: number, length: number, 
/**
 * The length that wins.
 */
goal: number, 
/**
 * The length, as a percentage of the open cells.
 */
fill: number, 
/**
 * Who makes the next move, or made the last: `human` or a solver's name.
 */
player: string, 
/**
 * Who began the game.
 */
opener: string, 
/**
 * Whether a person has had the game.
 */
personal: boolean, 
/**
 * Whether a solver, a replay or a rewind had a part in its moves.
 */
assisted: boolean, 
/**
 * Whether no move can be added, whichever position is shown.
 */
ended: boolean, 
/**
 * Whether the solver that is playing has proved its win.
 */
guaranteed: boolean, 
/**
 * Meals ahead of the ghost after as many moves, in a race.
 */
lead: number | null, 
/**
 * Whether the thinking view is open.
 */
explaining: boolean, 
/**
 * The speed of the next move.
 */
speed: Speed, 
/**
 * A person's speed.
 */
pace: Speed, 
/**
 * Moves a second: infinite at `max`.
 */
rate: number, 
/**
 * How long a person's unassisted game has run, at any pace but turn by turn.
 */
seconds: number | null, versus?: VersusStatus, };

/**
 * A player who had a seat, and gave it up after `until` turns.
 */
export type Stint = { seat: number, until: number, player: Label, };

export type Transport = "paused" | "awaitingTurn" | { "countdown": number } | "running";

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

/**
 * The same for a seat in versus, which has no goal. A cell repeats where segments are stacked.
 */
export type VersusBoard = { width: number, height: number, mode: Mode, move: number, heading: Direction, snake: Array<[number, number]>, health: number, foods: Array<[number, number]>, 
/**
 * There are none, but a bot that was written for solo games looks.
 */
walls: [], 
/**
 * The living ones, in seat order.
 */
rivals: Array<BotSnake>, };

export type VersusScene = { seats: Array<SeatView>, 
/**
 * Whether this is the start of a match, at which its rules are told.
 */
teaches: boolean, 
/**
 * Of the end, of a lesson, or of the people's going out while the round goes on.
 */
report: Report | null, 
/**
 * Whether a person's snake is out, for which a way out could be sought.
 */
canAskWhy: boolean, isInquiring: boolean, 
/**
 * Whether the board is showing the last turns again.
 */
isRecap: boolean, };

/**
 * What a snapshot holds of a round, besides its link and the first seat's journal.
 */
export type VersusSnapshot = { 
/**
 * Those of the other seats.
 */
journals: Array<Array<Entry>>, seat: number, match: Match, };

/**
 * Where a round of versus stands. Later releases may add fields.
 */
export type VersusStatus = { 
/**
 * The one that the rest of the status speaks of.
 */
seat: number, 
/**
 * For each seat, who makes the next move, or made the last.
 */
players: Array<string>, 
/**
 * How many of the seats a person has now.
 */
people: number, 
/**
 * The seat of the last snake left.
 */
winner: number | null, 
/**
 * None unless a person has played from the start of a round.
 */
match: MatchStatus | null, };

/**
 * A cell that a search expanded.
 */
export type Visit = { cell: Cell, 
/**
 * The steps from the head.
 */
g: number, 
/**
 * The estimate of the steps left, which is 0 in any search but A*.
 */
h: number, };
