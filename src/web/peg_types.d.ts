// Written from the Rust types by `UPDATE_TYPES=1 cargo test declarations`.

/**
 * Jumps and holes are their names. A `game` is a link with a start and the moves from it.
 */
export type Action = "refresh" | { "jump": string } | { "computerJump": string } | "undo" | "redo" | { "goTo": number } | "restart" | { "playMoves": { start: Position, jumps: Array<string>, } } | { "setGoal": string | null } | { "choose": Position } | { "chooseEmptyHole": string } | { "chooseCourse": Position } | { "choosePuzzle": { link: Position, facts: PuzzleFacts, } } | { "setUp": Position } | { "resume": number | null } | "startEditing" | { "edit": Edit } | "finishEditing" | "close" | { "recordSearch": { game: string, proof: Proof | null, guide: Guide | null, } } | "showHint" | "showAnswer" | { "showLine": Guide } | { "followLine": number } | "backToWinnable" | "showCount" | "showProof" | { "showValues": { query: string, link: Position, } } | "noteHelp" | { "watch": string } | { "keepFields": KeptFields };

/**
 * What the stage is drawing: a show, or else the editor, or else an aid, or else the game alone.
 */
export type Activity = "playing" | "course" | "editing" | "following" | "counting" | "proof" | "learner-values" | "backtracking" | "race" | "practice";

/**
 * What the learner makes of a position.
 */
export type Advice = {
/**
 * Each legal jump, with how much the learner likes it: 1 for the best, and towards 0 for the
 * worst. Only the differences between values decide a jump, so the values themselves are not shown.
 */
jumps: Array<[JumpView, number]>, favourite: Jump | null, };

/**
 * Who chose a jump. Each gives the person less of the credit than the one before.
 */
export type Author = "person" | "helped" | "pasted" | "computer";

/**
 * What the latest step of [`Backtracking`] did.
 */
export type BacktrackingEvent = "ready" | "tried" | "dead-end" | "took-back" | "solved" | "exhausted";

/**
 * The best result from one start, without help.
 */
export type BestResult = { pegs: number,
/**
 * The fewest moves of a won game.
 */
moves: number | null, };

/**
 * Letters are 0, 1 and 2 for A, B and C.
 */
export type ColouringView = { letters: Array<number>,
/**
 * The letter on which a last peg must stand. Null when there can be none.
 */
lastLetter: number | null,
/**
 * Whether the finishing hole has another letter than that.
 */
missesGoal: boolean, };

/**
 * Why the solutions cannot be counted.
 */
export type CountError = { "kind": "out-of-memory",
/**
 * The most that a count may use, in MiB.
 */
limitMib: number, } | { "kind": "overflow" };

/**
 * Exact numbers of solutions, as text because they pass 2^53.
 */
export type Counts = { solutions: string,
/**
 * Each legal jump, and the solutions that begin with it. Null if the count was too large to
 * keep anything but its total.
 */
jumps: Array<[JumpView, string]> | null, };

export type Course = {
/**
 * Each package, alone on the board.
 */
packages: Array<StageView>,
/**
 * The whole game.
 */
stages: Array<StageView>, };

/**
 * Where a game stands in the course.
 */
export type CoursePlace = { stage: StageView,
/**
 * The stage's place in the whole game, from 1. Null for a package that is played alone.
 */
number: number | null,
/**
 * How many of the game's jumps lead to the start of the stage.
 */
beginsAt: number,
/**
 * Null at the end, and where the stage can no longer be completed.
 */
nextJump: Jump | null, };

/**
 * The mean of the pegs left in the games from `first` to `last`, which count from 1.
 */
export type CurvePoint = { first: number, last: number, pegs: number, };

/**
 * How seldom random play solves a puzzle.
 */
export type Difficulty = "easy" | "medium" | "hard" | "expert";

export type Edit = { "toggle": Array<string> } | "swap" | "clear" | "fill";

/**
 * How some games ended. Both lists are indexed by the number of pegs left.
 */
export type Endings = { played: number, games: Array<number>,
/**
 * The number, from 0, of the first game that ended so.
 */
firstGame: Array<number | null>,
/**
 * How many left one peg, in the finishing hole if there is one.
 */
wins: number, firstWin: number | null, };

/**
 * The shortest solution so far.
 */
export type FewestFound = {
/**
 * These include the moves that the game has made.
 */
moves: number, isProved: boolean,
/**
 * Where it ends, unless it was free to end anywhere.
 */
hole: Hole | null, };

export type Frame = { event: BacktrackingEvent, isOver: boolean, jump: JumpView | null,
/**
 * The jumps that stand now.
 */
path: Array<JumpView>, tried: number, deadEnds: number,
/**
 * The path to each of them, the oldest first.
 */
latestDeadEnds: Array<Array<Jump>>, };

/**
 * A line that the computer found, for the person to follow.
 */
export type Guide = { kind: LineKind, start: Position, jumps: Array<string>, };

export type GuideView = { kind: LineKind, line: LineView, pegsLeft: number,
/**
 * How many of its jumps lead to the last position that the game has shared with it.
 */
place: number,
/**
 * Whether the game has left it there.
 */
isDetour: boolean,
/**
 * Null during a detour, and at the end.
 */
nextJump: JumpView | null, };

/**
 * A hole of a board. It prints as its name: `d4`, or a number from 1 on a triangular lattice.
 *
 * A name means nothing without its board, so [`Board::hole`](super::Board::hole) reads it.
 * Holes are ordered row by row.
 */
export type Hole = string;

/**
 * How a hole is written.
 */
export type HoleNotation = "names" | "digits" | "numbers" | "pairs" | "places";

/**
 * `x` and `y` say where to draw it, with neighbours 1 apart.
 */
export type HoleView = { name: Hole, row: number, column: number, x: number, y: number, };

/**
 * A value that is not allowed. `name` is the setting or the part of a link.
 */
export type InputError = { "kind": "bad-count", name: string, value: string, least: number, most: number, } | { "kind": "bad-choice", name: string, value: string, choices: Array<string>, };

/**
 * A jump over a neighbour. It prints as `d2-d4`, which [`Board::jump`](super::Board::jump) reads.
 */
export type Jump = string;

/**
 * A jump. Its holes are places in the board's list of holes.
 */
export type JumpView = { name: string, from: number, over: number, to: number, };

/**
 * The contents of the page's fields, which belong to one browser tab.
 */
export type KeptFields = {
/**
 * Whether the "still winnable?" light is on.
 */
light: boolean,
/**
 * Whether moves are shown as (row, column).
 */
coordinates: boolean, moves: string, board: string, };

export type KeptGameView = { id: number, picture: Picture,
/**
 * The number of jumps, including those that were undone.
 */
jumps: number, isCourse: boolean, };

export type Learned = {
/**
 * To be handed to `learnerAdvice`.
 */
learner: object,
/**
 * The jumps that it now plays from the position.
 */
game: Array<Jump>, ending: LearnedEnding,
/**
 * For each hole, how the learner does from the start with just that hole empty.
 */
starts: Array<LearnedEnding>, };

/**
 * How its best game from some position ends.
 */
export type LearnedEnding = { link: Position, pegsLeft: number, isWon: boolean, };

export type LearningReport = { endings: Endings, curve: Array<CurvePoint>, latest: LineView,
/**
 * The first win, or else the first game that left the fewest pegs.
 */
best: LineView, worst: LineView, };

/**
 * What a line that the computer found is an example of.
 */
export type LineKind = "solution" | "best-possible-finish" | "best-finish-found" | "worst-possible-game" | "worst-game-found" | "best-random-game" | "worst-random-game" | "players-best-game" | "players-worst-game";

export type LineView = { start: Position, pegs: Array<number>, jumps: Array<JumpView>,
/**
 * The same jumps, as moves.
 */
moves: Array<MoveView>, };

/**
 * What the page needs to know of the link that opened it, until the game changes.
 */
export type LinkNotes = {
/**
 * One for each part that could not be used.
 */
problems: Array<Refusal>,
/**
 * Whether the usual start stands in for the link's position.
 */
hasBadPosition: boolean,
/**
 * The date whose puzzle a worker has yet to make.
 */
day: string | null,
/**
 * Moves that are wrong or not in the site's own notation, for the reader of pasted moves.
 */
moves: string | null,
/**
 * The names and values that the link puts into the fields of a run.
 */
run: Array<[string, string]>, };

/**
 * What is wrong with a move. Holes that exist are given by their own names.
 */
export type MoveFault = { "kind": "no-such-hole",
/**
 * The hole as it was written.
 */
hole: string, } | { "kind": "incomplete" } | { "kind": "not-a-jump",
/**
 * Where the peg would start.
 */
from: string,
/**
 * Where it would land.
 */
to: string, } | { "kind": "no-peg",
/**
 * Where the move starts.
 */
hole: string, } | { "kind": "nothing-to-jump",
/**
 * The hole that is jumped over.
 */
hole: string, } | { "kind": "occupied",
/**
 * Where it would land.
 */
hole: string, };

/**
 * What a move says about each jump, after the hole where the peg starts.
 */
export type MoveForm = "landing" | "over" | "direction";

/**
 * Jumps in a row by one peg.
 */
export type MoveView = { name: string,
/**
 * Where the peg starts, and each hole where it lands.
 */
path: Array<number>,
/**
 * How many jumps of its line come before it.
 */
jumpsBefore: number, };

/**
 * Why a text is not a list of moves from a position.
 */
export type MovesError = { "kind": "moves-too-long",
/**
 * The most characters that are read.
 */
limit: number, } | { "kind": "no-moves" } | { "kind": "wrong-move",
/**
 * Its place in the list, from 1.
 */
number: number,
/**
 * The move as it was written.
 */
text: string,
/**
 * What is wrong with it.
 */
fault: MoveFault, } | { "kind": "unknown-notation",
/**
 * A jump of this board, in a notation that is understood.
 */
example: string, };

export type NewPuzzle = { link: Position, facts: PuzzleFacts, };

/**
 * A way of writing moves.
 */
export type Notation = {
/**
 * How a hole is written.
 */
holes: HoleNotation,
/**
 * What numbers count from: 1, or 0 as in many programs.
 */
first: number,
/**
 * Whether row and column come in the other order than [`HoleNotation`] describes.
 */
isTransposed: boolean,
/**
 * What a move says about each jump.
 */
form: MoveForm, };

/**
 * A short sequence of jumps that clears a block of pegs and leaves the rest of the board as it was.
 * One peg outside the block, the helper, jumps away and comes back.
 */
export type Package = "line" | "block" | "side-block" | "ell";

/**
 * Weights that no jump can raise, under which a position is too light to be won.
 */
export type PagodaView = { weights: Array<number>,
/**
 * What the two pegs weigh in the lightest jump that could end a won game.
 */
needed: number, };

/**
 * The positions that a text could mean, for the person to choose from.
 */
export type PastedBoard = {
/**
 * The likeliest comes first.
 */
readings: Array<Picture>, error: TextError | null, };

export type PastedMoves = { start: Position, jumps: Array<Jump>,
/**
 * Null for the site's own.
 */
notation: Notation | null, };

/**
 * Enough to draw a position. Pegs are places in `holes`.
 */
export type Picture = { link: string,
/**
 * The board's name in links, unless it is a shape of its own.
 */
board: string | null, triangular: boolean, holes: Array<HoleView>, pegs: Array<number>, goal: Hole | null, };

/**
 * A board, its pegs, and where the last peg should stand if that matters.
 *
 * A position never changes: a jump or an edit gives a new one. It can be the key of a map.
 *
 * ```
 * use std::collections::HashSet;
 *
 * use matchwits::pegs::Position;
 *
 * let start = Position::start("english", "d4")?;
 * let jumps: Vec<_> = start.jumps().map(|jump| jump.to_string()).collect();
 * assert_eq!(jumps, ["d2-d4", "b4-d4", "f4-d4", "d6-d4"]);
 *
 * let next = start.after(start.board().jump("d2-d4")?)?;
 * assert_eq!(HashSet::from([start.clone(), next, start]).len(), 2);
 * # Ok::<(), matchwits::pegs::PositionError>(())
 * ```
 */
export type Position = string;

/**
 * Why a position cannot be made. It serializes as its `kind`, and the `name` at fault if any.
 */
export type PositionError = { "kind": "no-such-board", "name": string } | { "kind": "no-such-hole", "name": string } | { "kind": "no-holes" } | { "kind": "too-large" } | { "kind": "illegal-jump" } | { "kind": "no-such-jump", "name": string } | { "kind": "no-such-lattice", "name": string } | { "kind": "too-dense" };

export type Preset = {
/**
 * A figure's English title, or else the name of the empty hole.
 */
title: string, picture: Picture, best: BestResult | null, };

export type Presets = {
/**
 * Each board with its usual start.
 */
boards: Array<Preset>, figures: Array<Preset>,
/**
 * The boards' other starts and goals for which the person has a result, the latest first.
 */
played: Array<Preset>, };

export type Progress = { puzzle: PuzzleView | null,
/**
 * Whether the page shows the game as a puzzle, with its par. A full board or a figure that is
 * on the ladder is one only if it was chosen as a puzzle.
 */
isPlayedAsPuzzle: boolean, best: BestResult | null,
/**
 * The stars that this very game has earned at that puzzle.
 */
starsEarned: number,
/**
 * Whether the game's start is no known puzzle, but small enough to be rated as one.
 */
canBeRated: boolean, hasStars: boolean, };

/**
 * How it is known that a position cannot be won. It prints as a word that reads back.
 *
 * ```
 * use matchwits::pegs::Proof;
 *
 * assert_eq!(Proof::NoJump.to_string(), "no-jump");
 * assert_eq!("colours".parse(), Ok(Proof::Colours));
 * ```
 */
export type Proof = "no-pegs" | "no-jump" | "colours" | "pagoda" | "search";

/**
 * What can be proved of a position without a search.
 */
export type ProofView = {
/**
 * One that rules the goal out by itself, or else all that the board has.
 */
colourings: Array<ColouringView>,
/**
 * Where the colours allow a last peg, whatever the goal.
 */
possibleFinishes: Array<number>,
/**
 * Null where the simpler colour argument already rules the goal out.
 */
pagoda: PagodaView | null, };

export type PuzzleFacts = {
/**
 * The fewest moves that solve it.
 */
par: number,
/**
 * How seldom random play solves it.
 */
difficulty: Difficulty,
/**
 * The day whose puzzle it was, as in `2030-01-31`.
 */
date: string | null, };

export type PuzzleRequest = { "day": string } | { "random": { difficulty: Difficulty, seed: number, } } | { "position": Position };

export type PuzzleView = { link: string,
/**
 * The puzzle's place on the ladder, from 1.
 */
number: number | null, facts: PuzzleFacts,
/**
 * 1 for solved, 2 for solved without help, and 3 for that at par.
 */
stars: number, };

/**
 * What a random player draws with equal chances.
 */
export type RandomKind = "peg-first" | "any-jump";

export type RecordBook = { ladder: Array<PuzzleView>,
/**
 * The puzzles of the day that the person has played, the latest first.
 */
days: Array<PuzzleView>,
/**
 * The ladder's first unsolved puzzle after the game's own, or else from its beginning.
 */
next: PuzzleView | null, };

/**
 * A refused call has changed nothing. The page words it in the person's language.
 */
export type Refusal = { "kind": "not-possible" } | { "kind": "win-ruled-out" } | { "kind": "no-such-day", day: string, } | PositionError | MovesError | CountError | InputError;

export type Run = { player: "luck" | "centre" | "together" | "open" | "learner", games: number, seed: number, kind: RandomKind, isAllStarts: boolean, isUntilWin: boolean, };

/**
 * A run, with all that the page needs to draw it and to share it out among workers.
 */
export type RunView = { settings: Run, query: string, parts: number, picture: Picture, };

/**
 * What to search for. Without a goal, solving and the fewest moves prefer to end in the hole that
 * was empty at the game's start.
 */
export type SearchKind = "solve" | "most-pegs" | "count" | "fewest-moves" | "fewest-moves-anywhere";

export type SearchReport = { done: boolean, proof: Proof | null,
/**
 * Positions looked at so far, in a search for a solution.
 */
searched: number,
/**
 * The share of a count that is done, from 0 to 1.
 */
progress: number,
/**
 * Whether solving may go on for longer than is worth waiting for.
 */
mayNeverEnd: boolean,
/**
 * The solution, or the best or the worst game found.
 */
guide: Guide | null, pegsLeft: number, fewest: FewestFound | null, };

/**
 * The stage as it is now. Holes are given by their places in `holes`.
 */
export type Snapshot = {
/**
 * Goes up whenever the person changes what is on the stage.
 */
revision: number, activity: Activity,
/**
 * Whether a show has the game's place. The fields below then describe the show's board.
 */
isShow: boolean,
/**
 * The runs that are being shown, or the one whose learner's values are.
 */
runs: Array<RunView>,
/**
 * Whether the person can make jumps.
 */
takesJumps: boolean, canHint: boolean, canUndo: boolean, canRedo: boolean, canRestart: boolean,
/**
 * The position of the game on the table, or of its editor, whatever show is in its place.
 */
tableLink: string,
/**
 * The query for the address bar. Null while the link that opened the page must stay there: so
 * that its mistake can be corrected, or so that a reload asks for its day again.
 */
address: string | null, openingLink: LinkNotes, storageProblem: StorageProblem | null, isLightOn: boolean, course: CoursePlace | null, progress: Progress,
/**
 * The position as a drawing in text.
 */
text: string,
/**
 * The hole in the very middle of the board.
 */
centre: number | null, legal: Array<JumpView>, state: State, isUsualStart: boolean,
/**
 * The start, and the jumps that have been made.
 */
game: LineView, gameLink: string, made: number, credit: Author, isHelped: boolean,
/**
 * Whether the game starts from a figure, or from a full board with one hole empty.
 */
isPreset: boolean,
/**
 * The English title of that figure.
 */
figure: string | null,
/**
 * Whether that hole is the centre.
 */
startsAtCentre: boolean,
/**
 * Whether there is an unfinished game to return to, and no jump has been made in this one.
 */
offersKeptGame: boolean, guide: GuideView | null, hint: JumpView | null, solvability: Solvability,
/**
 * Whether the colour argument shows that the position cannot be won.
 */
isRuledOut: boolean, hasAnswer: boolean, wayBack: WayBack | null,
/**
 * When the game is stuck: the fewest pegs that it could have left, if that is proved.
 */
bestPossible: number | null,
/**
 * If the colours rule out a one-hole start: the other starts that may work, each with its empty
 * hole. Once all have been searched, only those that were solved are left.
 */
otherStarts: Array<[Hole, Position]>,
/**
 * A position to search next, for the sake of `bestPossible` or `otherStarts`.
 */
wantedSearch: Position | null, link: string,
/**
 * The board's name in links, unless it is a shape of its own.
 */
board: string | null, triangular: boolean, holes: Array<HoleView>, pegs: Array<number>, goal: Hole | null, };

export type Solvability = { "kind": "not-searched" } | { "kind": "undecided" } | { "kind": "winnable" } | { "kind": "lost", proof: Proof, };

/**
 * Holes are places in the picture's list.
 */
export type StageView = {
/**
 * Null for the last jump.
 */
package: Package | null, picture: Picture, block: Array<number>, helper: number | null, jumps: Array<JumpView>, };

export type State = "playing" | "won" | "wrong-hole" | "stuck" | "no-pegs";

/**
 * Why a value is not being stored.
 */
export type StorageProblem = "blocked" | "full" | "damaged" | "newer";

/**
 * Why a text cannot be read as a board. Rows and columns are the board's, counted from 1. It
 * serializes as its `kind`, and what the variant holds as `detail`.
 *
 * [`readings`](super::readings) gives only `TooLong`, `TooLarge`, `TooDense`, `NoBoard`,
 * `Misaligned` and `IncompleteGameId`. With the others, `parse` says why a text is ambiguous.
 */
export type TextError = { "kind": "too-long" } | { "kind": "too-large" } | { "kind": "no-board" } | { "kind": "several-boards" } | { "kind": "unclear-line", "detail": string } | { "kind": "misaligned", "detail": number } | { "kind": "stray-symbol", "detail": {
/**
 * The symbol as it was typed.
 */
symbol: string,
/**
 * Its row.
 */
row: number,
/**
 * Its column.
 */
column: number, } } | { "kind": "unclear-peg", "detail": [string, string] } | { "kind": "unclear-symbol", "detail": string } | { "kind": "unclear-blank" } | { "kind": "unclear-grid" } | { "kind": "unclear-shape" } | { "kind": "unclear-finish", "detail": string } | { "kind": "one-symbol", "detail": string } | { "kind": "too-dense" } | { "kind": "incomplete-game-id" } | { "kind": "not-as-written", "detail": number };

/**
 * Where a lost game could last be won. There is no such place if both options are null.
 */
export type WayBack = {
/**
 * The link of a shorter game, whose end must be searched first.
 */
needsSearch: string | null,
/**
 * How many jumps lead to the last position that is known to be winnable.
 */
made: number | null,
/**
 * Whether a later position is undecided.
 */
isUncertain: boolean, };
