// Written from the Rust types by `UPDATE_TYPES=1 cargo test declarations`.

/**
 * A pile from which the computer could force a win, but prefers a move that does not.
 */
export type BadHabit = { pile: number, take: number, better: number, };

export type Cause = "won" | "lost" | "outlook" | "refill";

/**
 * One number in a learner's memory.
 */
export type Cell = {
/**
 * The pile left or, where there is a `take`, the pile that it is taken from.
 */
pile: number,
/**
 * Only matchboxes keep a number for each take.
 */
take: number | null,
/**
 * A score, a count of beads, a value, or −1 for a pile that is crossed out.
 */
value: number, };

/**
 * A number that learning changed.
 */
export type Change = { cell: Cell, before: number, cause: Cause, };

/**
 * A comparison so far. Its series are final once `progress` is 1.
 */
export type ComparisonReport = { progress: number, copies: number, games: Array<number>, series: Array<Series>, };

/**
 * All learning as the text of one file.
 */
export type Export = { text: string,
/**
 * How many stored saves cannot be read, and are left out.
 */
unreadable: number, };

/**
 * What importing a file would do, one entry for each save in it.
 */
export type ImportPreview = Array<Incoming>;

export type Incoming = { pairing: Pairing, games: number,
/**
 * The games of the save that it would replace.
 */
replaces: number, };

/**
 * What the lab knows about the present learner.
 */
export type LabReport = {
/**
 * Who starts the games that the lab plays and measures.
 */
first: Player, practice: Tally, skill: Skill,
/**
 * It ends with the skill of this moment.
 */
curve: Array<Point>, pilesToLeave: Array<number>, badHabits: Array<BadHabit>, };

/**
 * What taking the last match does.
 */
export type Last = "loses" | "wins";

/**
 * A move that was made.
 */
export type Move = {
/**
 * Who made it.
 */
by: Player,
/**
 * How many matches they took.
 */
take: number,
/**
 * How many matches that left.
 */
leaves: number,
/**
 * Why, when a computer chose it.
 */
thought: Thought | null, };

/**
 * How the computer plays.
 */
export type Opponent = "score-table" | "matchboxes" | "crossing-out" | "q-learning" | "random" | "perfect";

/**
 * A setup as saves and snapshots spell it. Who starts is left out: it has no memory of its own.
 */
export type Pairing = { matches: number, takes: Array<number>, last: Last, opponent: Opponent, };

/**
 * One of the two sides.
 */
export type Player = "you" | "computer";

/**
 * Games played, winnable piles played rightly, and wins in 10,000 games against perfect play.
 */
export type Point = [number, number, number];

/**
 * One practice game, move by move.
 */
export type PracticeGame = { moves: Array<Move>, winner: Player | null, lesson: Array<Change>, };

/**
 * How far a run of practice has come.
 */
export type PracticeReport = { planned: number, played: number, won: number, };

export type Rated = { take: number, rating: number, };

/**
 * One learner's results, averaged over its copies, at each of the comparison's milestones.
 */
export type Series = { opponent: Opponent,
/**
 * The share of winnable piles in which a copy prefers a right move.
 */
skill: Array<number>,
/**
 * The share of copies that cannot be beaten.
 */
unbeatable: Array<number>, };

/**
 * An exact measure of a computer's play.
 */
export type Skill = {
/**
 * How many piles it can face, after any legal moves, from which a win can be forced.
 */
winnable: number,
/**
 * In how many of those it prefers a move that forces the win.
 */
right: number,
/**
 * Its chance, from 0 to 1, of beating a perfect player who moves at random when losing.
 */
chance: number,
/**
 * Whether no sequence of a person's moves beats any move that it might play.
 */
unbeatable: boolean, };

/**
 * The game and the computer's memory, as they are now.
 */
export type Snapshot = { pairing: Pairing, first: Player,
/**
 * The seed that the link or the person chose, if any.
 */
seed: number | null,
/**
 * The query for the address bar.
 */
address: string,
/**
 * A query with every setting and the seed in use, for sharing.
 */
link: string, linkProblems: Array<string>, gameId: number, moves: Array<Move>, pile: number, turn: Player | null, winner: Player | null,
/**
 * What the person may take now.
 */
legal: Array<number>, memory: Array<Cell>,
/**
 * What the finished game changed. Null before its end, or if another tab counted it.
 */
lesson: Array<Change> | null, tally: Tally,
/**
 * Games that this memory has seen, in play and practice, whoever started.
 */
games: number,
/**
 * Who wins when neither side makes a mistake.
 */
favoured: Player, unbeatable: boolean, undo: Undoable | null, trouble: Trouble | null, };

/**
 * Games won by each side. In practice, the teacher counts as `you`.
 */
export type Tally = { you: number, computer: number, };

/**
 * Why the computer made a move, and the numbers that it compared.
 */
export type Thought = { why: Why, options: Array<Rated>, };

/**
 * Why learning is not being saved.
 */
export type Trouble = "blocked" | "full" | "damaged" | "newer";

export type Undoable = "forget" | "practice" | "import";

export type Why = "best" | "tie" | "only-option" | "drawn" | "explored" | "random" | "winning" | "losing";
