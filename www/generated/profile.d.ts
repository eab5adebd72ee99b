// Generated from the Rust types by `UPDATE=1 cargo test --lib typescript`.

export type BestRow = { category: Category, score: number, wonIn: number | null, 
/**
 * The time of a sprint that was won.
 */
seconds: number | null, links: Links, };

export type BestView = { "kind": "score", "count": number } | { "kind": "moves", "count": number | null };

export type CalendarView = { puzzle: Outline, chosen: DayView, 
/**
 * Each day of its month, from the first.
 */
month: Array<DayView>, streak: Streak, };

/**
 * A best's category, taken apart.
 */
export type Category = { title: Title, date: string | null, 
/**
 * Unless it is one.
 */
foods: string | null, 
/**
 * In foods.
 */
goal: number | null, pace: string, };

/**
 * Why one game took the place of another.
 */
export type Cause = "restart" | "fork";

/**
 * A challenge as Coil wrote it, which is how it is stored. Only opening it replays its runs.
 */
export type ChallengeLink = string;

export type ChallengeView = { title: Title, foods: number, pace: Speed, 
/**
 * The one to beat.
 */
run: RunView, 
/**
 * What it is set against: the person's game that has just ended, their best try, or the run that it answers.
 */
other: RunView | null, 
/**
 * How far that is ahead.
 */
gap: Gap | null, };

/**
 * The last scores without help in one category, the oldest first.
 */
export type Chart = { category: Category, scores: Array<number>, };

/**
 * What a person asks for on the game page.
 */
export type Choice = "menu" | { "link": string } | { "text": string } | { "saved": string } | { "level": string } | "nextLevel" | { "day": Date } | { "bestOn": string } | { "race": Race } | "watchChallenge";

/**
 * A result that may be a best.
 */
export type Claim = { score: number, moves: number, won: boolean, };

/**
 * The moves that a figure shows of a longer game.
 */
export type Clip = { from: number, to: number | null, };

export type DailyView = { puzzle: Outline, 
/**
 * None unless the game is a try.
 */
report: Report | null, isWon: boolean, 
/**
 * Whether this try is for a day that was over when it began.
 */
isLate: boolean, note: DayNote | null, 
/**
 * Whether it is an earlier day's, while today's has no result.
 */
leadsToToday: boolean, };

/**
 * A day of the calendar, in no time zone. It parses only from the form `2027-03-04`.
 */
export type Date = string;

/**
 * What a try that has ended leaves of its day. The kind is the key of a phrase.
 */
export type DayNote = { "kind": "stands", "count": number } | { "kind": "streak", "count": number } | { "kind": "stillOpen" } | { "kind": "dayOver" };

export type DayResult = { moves: number, late: boolean, withinPar: boolean, report: Report, replay: string, challenge: string, };

export type DayRow = { title: Title, moves: number, report: Report, links: Links, };

export type DayView = { date: Date, result: DayResult | null, 
/**
 * Whether playing it continues a try.
 */
isBegun: boolean, 
/**
 * Whether a win from there would be late.
 */
isLate: boolean, };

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
 * An unfinished game that the link on screen may have been meant for.
 */
export type EarlierView = { id: string, score: number, 
/**
 * In a match, the rounds that each seat has won.
 */
wins: Array<number> | null, };

/**
 * What the page must do, in this order.
 */
export type Effect = { "kind": "visit", spans: Array<Span>, writes: boolean, } | { "kind": "write" } & Write | { "kind": "release" } | { "kind": "announce", prefixes: Array<string>, } | { "kind": "stash", key: string, value: unknown, } | { "kind": "forget", key: string, } | { "kind": "note", key: string, value: unknown, } | { "kind": "warn", refused: boolean, } | { "kind": "loaded" } | { "kind": "show", tables: Array<string>, } | { "kind": "exported", tables: Record<string, Record<string, unknown>>, 
/**
 * Otherwise the database could not be read, and these are only what the page holds.
 */
whole: boolean, } | { "kind": "imported", outcome: Imported | null, } | { "kind": "persist" } | { "kind": "wait", timer: Timer, milliseconds: number, } | { "kind": "open", game: Opened, 
/**
 * A person's, unless the link gives one.
 */
pace: Speed, } | { "kind": "showGame", overlay: boolean | null, start: Start, } | { "kind": "showMenu" } | { "kind": "sized", size: string, } | { "kind": "look" } | { "kind": "place", step: Step, } | { "kind": "notify", notice: Notice | null, };

/**
 * A line of [`History::journal`](super::History::journal). Each number counts moves.
 */
export type Entry = { "handOver": { at: number, to: Label, } } | { "rewind": { from: number, to: number, } };

export type Family = "islands" | "hedges" | "gem" | "piers" | "grove" | "portals" | "courtyard";

export type GameView = { 
/**
 * Whether it is a person's game, and not a replay of one.
 */
inHand: boolean, 
/**
 * None if it competes for no best.
 */
best: BestView | null, holdsBest: boolean, 
/**
 * Whether it would be the best, had it had no help.
 */
forfeitsBest: boolean, race: Race | null, earlier: EarlierView | null, level: LevelView | null, daily: DailyView | null, 
/**
 * The one that is being played or watched.
 */
challenge: ChallengeView | null, 
/**
 * Whether it has ended, and can be sent as one.
 */
canChallenge: boolean, 
/**
 * Whether that would be an answer to a friend's.
 */
answers: boolean, 
/**
 * The end card's main action, where that is not *Again*.
 */
main: MainAction | null, hasWalls: boolean, 
/**
 * In place of the person's own.
 */
look: string | null, };

/**
 * How far a person is ahead of the ghost. Behind is negative.
 */
export type Gap = { "unit": "foods", "ahead": number } | { "unit": "moves", "ahead": number };

/**
 * The fields of the element's `status()` that a profile goes by. It is cheap enough for each frame.
 */
export type Glance = { phase: Phase, role: Role, moves: number, total: number, score: number, length: number, goal: number, opener: string, personal: boolean, assisted: boolean, ended: boolean, explaining: boolean, pace: Speed, category: string | null, claim: Claim | null, versus?: VersusStatus, };

export type Happening = { "tab": TabHappening } | { "storage": StorageHappening } | { "due": Timer } | { "persistent": boolean } | "backupDeclined";

/**
 * Tabs keep these through an update, so no field may change its meaning.
 */
export type HistoryEntry = { key: string, 
/**
 * That of its game among the stored ones.
 */
id: string, 
/**
 * The menu's entry has none.
 */
scene: Scene | null, 
/**
 * Whether its game has been stored.
 */
stored: boolean, time: number, };

/**
 * What an import did.
 */
export type Imported = { 
/**
 * How many values were new or better.
 */
taken: number, 
/**
 * The bots among them.
 */
bots: number, unread: Array<Unread>, };

/**
 * Its id is its name, which is also the player's in a game and a link.
 */
export type KeptBot = { source: string, 
/**
 * Whether it came from elsewhere, and the person has yet to agree to run it.
 */
held?: boolean, };

/**
 * A player's name, then its option words after colons: `human`, `mine`, `mine:wary`.
 */
export type Label = string;

export type LevelRow = { title: Title, stars: number, moves: number, par: number, links: Links, };

export type LevelView = { name: string, isWon: boolean, 
/**
 * Those of this game, which are none with help.
 */
stars: number, 
/**
 * The moves that would earn another star, or else the par.
 */
aim: number, hasNext: boolean, 
/**
 * The looks that they have unlocked.
 */
unlocked: Array<string>, };

/**
 * A challenge with its links.
 */
export type LinkedChallenge = { view: ChallengeView, link: string, watch: string, 
/**
 * The challenge that the person can send: it again, or their answer to it.
 */
onward: ChallengeLink | null, };

/**
 * The ways to open a row's game.
 */
export type Links = { watch: string, 
/**
 * Versus has none.
 */
race: string | null, 
/**
 * Only for a person's game that has a result.
 */
challenge: string | null, };

/**
 * All of the game, which costs as much as the game is long.
 */
export type Look = { status: Glance, snapshot: Snapshot, seedLink: string, gameLink: string, 
/**
 * The key of the history entry that the tab is at.
 */
entry: string | null, };

/**
 * It is the id of a button.
 */
export type MainAction = "take-up" | "dare" | "next" | "today";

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

export type MenuView = { inSight: Array<ShelfRow>, folded: Array<ShelfRow>, 
/**
 * It may be more than `folded` holds so far.
 */
foldedCount: number, 
/**
 * For each level of the ladder.
 */
stars: Array<number>, 
/**
 * The index of the first that has the fewest.
 */
nextLevel: number, prize: Prize | null, today: DayView, streak: Streak, rivalries: Array<Rivalry>, offersBackup: boolean, };

/**
 * The key of a phrase.
 */
export type Notice = "noGame" | "isARecord" | "noBest" | "notStored" | "badChallenge" | "longChallenge";

export type Opened = string | Snapshot;

/**
 * What a page tells of a puzzle.
 */
export type Outline = { date: Date, family: Family, par: number, };

export type OwnLevel = { design: Design, 
/**
 * That of its last change.
 */
time: number, };

/**
 * Whether time runs.
 */
export type Phase = "idle" | "paused" | "waiting" | "countdown" | "running" | "over";

export type Placing = "pushState" | "replaceState";

/**
 * A look that is still locked.
 */
export type Prize = { name: string, 
/**
 * The stars that it still takes.
 */
missing: number, };

/**
 * What the game on screen leads to.
 */
export type Race = "race" | "raceBest" | "racePar" | "raceChallenge";

export type RecentRow = { title: Title, score: number, 
/**
 * In a match, the rounds that each seat has won.
 */
wins: Array<number> | null, time: number, player: string | null, 
/**
 * The time of a sprint that was won.
 */
seconds: number | null, 
/**
 * The link that plays on, if it is unfinished.
 */
resume: string | null, links: Links, };

export type RecordsView = { gameCount: number, stars: number, streak: Streak, challenges: Array<LinkedChallenge>, rivalries: Array<Rivalry>, bests: Array<BestRow>, days: Array<DayRow>, levels: Array<LevelRow>, recent: Array<RecentRow>, charts: Array<Chart>, 
/**
 * Whether the browser may clear all this by itself.
 */
mayBeCleared: boolean, };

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
 * How a person has fared against one line-up. Against a friend, they are the first player.
 */
export type Rivalry = { rivals: Array<string>, won: number, lost: number, roundsWon: number, roundsLost: number, };

/**
 * What the person in front of the board is doing.
 */
export type Role = "steering" | "handedOver" | "watching" | "replay" | "lesson";

export type Row = { key: string, value: unknown, 
/**
 * Its place in each list, which the database indexes.
 */
places: Array<string>, };

export type RunView = { name: string, who: Who, helped: boolean, score: number, moves: number, won: boolean, };

/**
 * All that it takes to show a game again.
 */
export type Scene = { snapshot: Snapshot, overlay: boolean, 
/**
 * Whether its ghost is the person's best, which *Again* then looks up afresh.
 */
racesBest: boolean, 
/**
 * The one whose run is raced, or watched.
 */
challenge?: ChallengeLink, 
/**
 * The look that a replay was shared in.
 */
look?: string, };

export type ShareView = { 
/**
 * The same board and food, for a friend.
 */
seed: string, 
/**
 * None before the first move.
 */
replay: string | null, 
/**
 * The game as it starts again here: by a solver, or by a person, with any ghost.
 */
afresh: string, isBySolver: boolean, isRace: boolean, 
/**
 * For a person's game, as far as it has come.
 */
challenge: string | null, };

export type ShelfRow = { id: string, title: Title, 
/**
 * Who began it, if no person has played in it.
 */
player: string | null, score: number, 
/**
 * In a match, the rounds that each seat has won.
 */
wins: Array<number> | null, state: ShelfState, };

/**
 * The key of the row's phrase.
 */
export type ShelfState = "resume" | "finished" | "undo";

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

/**
 * The first rows whose key, or whose place in a list, starts with `prefix`.
 */
export type Span = { prefix: string, byPlace: boolean, limit: number | null, };

/**
 * How fast a game is asked to run. Parses from moves a second, `max`, `rising` or `turn`.
 */
export type Speed = string;

/**
 * Whether a game that has just been opened plays.
 */
export type Start = "play" | "playUnlessCalm" | "stay";

/**
 * One write to the history.
 */
export type Step = { 
/**
 * None writes over the entry's older self.
 */
how: Placing | null, entry: HistoryEntry, 
/**
 * The parameters that the address is to have.
 */
address: string, };

export type StorageHappening = { "found": Record<string, unknown> } | { "vanished": string } | { "read": Array<Row> } | "committed" | "refused" | { "announced": Array<string> } | { "away": boolean } | "left" | { "returned": Record<string, unknown> } | { "edited": { bench: Workbench, id: string, value: unknown, } } | { "renamed": { from: string, to: string, } } | "export" | { "import": { tables: Record<string, Record<string, unknown>>, lang: string, } };

/**
 * Runs of days whose result was not late.
 */
export type Streak = { 
/**
 * The run that ends today, or yesterday while today's puzzle is still open.
 */
current: number, longest: number, };

export type TabHappening = { "arrived": { address: string, state: unknown, 
/**
 * The person's own.
 */
pace: string, } } | { "chose": { choice: Choice, pace: string, } } | { "started": { cause: Cause | null, previous: Snapshot | null, look: Look, 
/**
 * Whether a person has just pressed or tapped something.
 */
byGesture: boolean, } } | "notOpened" | { "changed": Glance } | { "looked": { look: Look, 
/**
 * Whether the tab has begun to leave the game's entry, which then cannot be written.
 */
leaving: boolean, } } | { "unplaced": Step } | { "discarded": string } | { "undiscarded": string } | "unfolded" | { "browsed": Date } | "reviewed" | { "unsized": number } | { "sent": string };

export type Timer = "retry" | "keep" | "history";

/**
 * What a game or a best is called.
 */
export type Title = { "kind": "ladder", name: string, } | { "kind": "day", date: Date, } | { "kind": "sprint" } | { "kind": "board", mode: string, size: string, twists: Twists, } | { "kind": "versus", rivals: Array<string>, } | { "kind": "drawn", size: string, twists: Twists, };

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
 * A value that this release cannot open.
 */
export type Unread = { table: string, 
/**
 * A level's title, or else its id.
 */
name: string, 
/**
 * Only for what a person has made, and so could mend.
 */
cause: string | null, };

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
 * Whose a run is. It is the key of a phrase.
 */
export type Who = "you" | "youBefore" | "friend" | "firstPlayer";

/**
 * The tables that a page edits.
 */
export type Workbench = "level" | "bot";

export type Write = { rows: Array<Row>, 
/**
 * The keys of the rows to delete.
 */
gone: Array<string>, };
