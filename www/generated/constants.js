// Generated from the Rust types by `UPDATE=1 cargo test --lib typescript`.

export const GAME_ATTRIBUTES = ["size","mode","foods","seed","level","goal","twists","player","rivals","seat","race","t","from","to","effort","bold"];
export const SWITCHES = ["race","bold"];
export const PLAYERS = ["human","greedy","layered","lookahead","cycle","shortcut","loops","planner","bfs","dfs","astar","scout"];
export const GUEST_NAME = /^[a-z0-9_-]{1,50}$/;
export const OPPONENTS = ["easy","medium","hard"];
export const WINS_NEEDED = 3;
export const HUNGER = 30;
export const TWISTS = /** @type {const} */ (["portal","flip","walls","wings"]);
export const TWIST_MODES = ["classic","wrap"];
export const MOST_PAIRS = 8;
