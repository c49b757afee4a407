// Written from the Rust types by `UPDATE_TYPES=1 cargo test declarations`.

/**
 * Positions are the queries of their links, and jumps and holes are their names.
 */
export type Action = "refresh" | { "jump": string } | { "computerJump": string } | "undo" | "redo" | { "goTo": number } | "restart" | { "playMoves": { link: string, jumps: Array<string>, } } | { "setGoal": string | null } | { "choose": string } | { "chooseEmptyHole": string } | { "chooseCourse": string } | { "choosePuzzle": { link: string, facts: PuzzleFacts, } } | { "setUp": string } | { "resume": number | null } | "startEditing" | { "edit": Edit } | "finishEditing" | "close" | { "recordSearch": { link: string, report: Finding, } } | "showHint" | "showAnswer" | { "showSolution": { link: string, jumps: Array<string>, } } | { "followLine": number } | "backToWinnable" | "showCount" | "showProof" | { "showValues": { query: string, link: string, } } | "noteHelp" | { "setLight": boolean } | { "watchBacktracking": { example: boolean, } } | { "watchRun": RunSettings } | { "watchRace": RunSettings } | { "watchReplay": { kind: LineKind, link: string, jumps: Array<string>, } } | { "keepFields": KeptFields };

/**
 * What the stage is drawing: a show, or else the editor, or else an aid, or else the game alone.
 */
export type Activity = "playing" | "course" | "editing" | "following" | "counting" | "proof" | "learner-values" | "backtracking" | "race" | "experiment" | "practice" | "player-replay" | "replay";

/**
 * What the learner makes of a position.
 */
export type Advice = {
/**
 * Each legal jump, with how much the learner likes it: 1 for the best, and towards 0 for the
 * worst. Only the differences between values decide a jump, so the values themselves are not shown.
 */
jumps: Array<[JumpView, number]>,
/**
 * The name of the one that it would make.
 */
favourite: string | null, };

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
export type BestResult = {
/**
 * The fewest pegs left.
 */
pegs: number,
/**
 * The fewest moves of a won game.
 */
moves: number | null, };

/**
 * Letters are 0, 1 and 2 for A, B and C.
 */
export type ColouringView = { letters: Array<number>, counts: [number, number, number],
/**
 * The letter on which a last peg must stand. Null when there can be none.
 */
lastLetter: number | null, };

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
 * Each legal jump, and the solutions that begin with it.
 */
jumps: Array<[JumpView, string]>,
/**
 * Whether the count was too large to keep anything for `jumps`, or for later positions.
 */
isTotalOnly: boolean, };

/**
 * Everything that is taught.
 */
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
 * The jumps from here to one peg. Null if the stage can no longer be completed.
 */
wayOn: Array<string> | null, };

/**
 * The mean of the pegs left in the games from `first` to `last`, which count from 1.
 */
export type CurvePoint = { first: number, last: number, pegs: number, };

/**
 * How seldom random play solves a puzzle.
 */
export type Difficulty = "easy" | "medium" | "hard" | "expert";

/**
 * One step in the editor.
 */
export type Edit = { "toggle": Array<string> } | "swap" | "clear" | "fill";

/**
 * How some games ended. Both lists are indexed by the number of pegs left.
 */
export type Endings = { games: Array<number>,
/**
 * The number, from 0, of the first game that ended so.
 */
firstGame: Array<number | null>,
/**
 * How many left one peg, in the finishing hole if there is one.
 */
wins: number, firstWin: number | null, };

/**
 * The parts of a search's report that are worth remembering.
 */
export type Finding = { proof: Proof | null, line: FoundLine | null, lineIsBest: boolean, };

export type FoundJump = { name: string, };

export type FoundLine = { jumps: Array<FoundJump>, };

/**
 * One frame of the backtracking animation.
 */
export type Frame = { pegs: Array<number>, event: BacktrackingEvent, isOver: boolean, jump: JumpView | null,
/**
 * The jumps that stand now.
 */
path: Array<string>,
/**
 * The same jumps, with their holes.
 */
jumps: Array<JumpView>, tried: number, deadEnds: number, };

export type GuideView = { kind: LineKind, line: LineView, moves: Array<MoveView>, pegsAfter: Array<number>,
/**
 * How many of its jumps lead to the position. Null during a detour.
 */
place: number | null,
/**
 * The place where the game last was on it.
 */
lastPlace: number, };

/**
 * How a hole is written.
 */
export type HoleNotation = "names" | "digits" | "numbers" | "pairs" | "places";

/**
 * `x` and `y` say where to draw it, with neighbours 1 apart.
 */
export type HoleView = { name: string, row: number, column: number, x: number, y: number, };

/**
 * A value that is not allowed. `name` is the setting or the part of a link.
 */
export type InputError = { "kind": "bad-count", name: string, value: string, least: number, most: number, } | { "kind": "bad-choice", name: string, value: string, choices: Array<string>, };

/**
 * A jump. Its holes are places in the snapshot's list of holes.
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

/**
 * A game that the person can return to.
 */
export type KeptGameView = { id: number, picture: Picture,
/**
 * The number of jumps, including those that were undone.
 */
jumps: number, isCourse: boolean, };

/**
 * A learner after practice.
 */
export type Learned = {
/**
 * To be handed to `learnerAdvice`.
 */
learner: object,
/**
 * The names of the jumps that it now plays from the position.
 */
game: Array<string>, ending: LearnedEnding,
/**
 * For each hole, how the learner does from the start with just that hole empty.
 */
starts: Array<LearnedEnding>, liked: Array<PatternView>, disliked: Array<PatternView>, };

/**
 * How its best game from some position ends.
 */
export type LearnedEnding = { link: string, pegsLeft: number, isWon: boolean, isPractised: boolean, };

/**
 * The practice so far.
 */
export type LearningReport = { played: number, endings: Endings, curve: Array<CurvePoint>, latest: PracticeGameView,
/**
 * The first win, or else the first game that left the fewest pegs.
 */
best: PracticeGameView, worst: PracticeGameView, };

/**
 * What a line that the computer found is an example of.
 */
export type LineKind = "solution" | "best-possible-finish" | "best-finish-found" | "worst-possible-game" | "worst-game-found" | "best-random-game" | "worst-random-game" | "players-best-game" | "players-worst-game";

/**
 * Jumps that follow one another.
 */
export type LineView = { jumps: Array<JumpView>,
/**
 * The position before each jump, and then the final one.
 */
links: Array<string>, pegsLeft: number, };

/**
 * What the page needs to know of the link that opened it, until the game changes.
 */
export type LinkNotes = { problems: Array<LinkProblem>,
/**
 * The date whose puzzle a worker has yet to make.
 */
day: string | null,
/**
 * Moves that are wrong or not in the site's own notation, for the reader of pasted moves.
 */
moves: string | null,
/**
 * What the link puts into the fields of a run.
 */
run: RunSettings, };

export type LinkPart = "position" | "day" | "show";

/**
 * A part of a link that could not be used.
 */
export type LinkProblem = { part: LinkPart, refusal: Refusal, };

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
path: Array<number>, pegsBefore: Array<number>,
/**
 * How many jumps of its line are made when it is complete.
 */
made: number, };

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

/**
 * A puzzle that has just been made or rated.
 */
export type NewPuzzle = { link: string, facts: PuzzleFacts, };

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
 * Whether a position can be won.
 */
export type Outlook = { "kind": "not-searched" } | { "kind": "undecided" } | { "kind": "winnable" } | { "kind": "lost", proof: Proof, };

/**
 * A short sequence of jumps that clears a block of pegs and leaves the rest of the board as it was.
 * One peg outside the block, the helper, jumps away and comes back.
 */
export type Package = "line" | "block" | "side-block" | "ell";

/**
 * Weights that no jump can raise, under which a position is too light to be won.
 */
export type PagodaView = {
/**
 * The weight of each hole.
 */
weights: Array<number>,
/**
 * What the two pegs weigh in the lightest jump that could end a won game.
 */
needed: number, };

/**
 * How a text can be read.
 */
export type PastedBoard = {
/**
 * The likeliest comes first.
 */
readings: Array<Reading>,
/**
 * Why there are no readings.
 */
error: TextError | null, };

/**
 * A list of moves that has been read.
 */
export type PastedMoves = {
/**
 * The position from which they are played.
 */
link: string, jumps: Array<string>,
/**
 * Null for the site's own.
 */
notation: Notation | null, };

/**
 * A window and the pegs in it. Holes are places in the board's list, row by row.
 */
export type PatternView = { window: Array<number>, pegs: Array<number>, };

/**
 * Enough to draw a position. Pegs and the finish are places in `holes`.
 */
export type Picture = {
/**
 * The board's name in links, unless it is a shape of its own.
 */
board: string | null, triangular: boolean, holes: Array<HoleView>, pegs: Array<number>, finish: number | null, };

/**
 * Why a position cannot be made. It serializes as its `kind`, and the `name` at fault if any.
 */
export type PositionError = { "kind": "no-such-board", "name": string } | { "kind": "no-such-hole", "name": string } | { "kind": "no-holes" } | { "kind": "too-large" } | { "kind": "illegal-jump" } | { "kind": "no-such-jump", "name": string } | { "kind": "no-such-lattice", "name": string } | { "kind": "too-dense" };

/**
 * A practice game, in the form in which the page replays it.
 */
export type PracticeGameView = { link: string,
/**
 * The pegs at the game's start.
 */
pegs: Array<number>, jumps: Array<JumpView>, };

/**
 * A position with a name.
 */
export type Preset = { title: string, link: string, picture: Picture,
/**
 * The person's best result from it.
 */
best: BestResult | null, };

/**
 * The positions that the page offers to start from.
 */
export type Presets = {
/**
 * Each board with its usual start.
 */
boards: Array<Preset>, figures: Array<Preset>,
/**
 * The boards' other starts and goals for which the person has a result, the latest first.
 */
played: Array<Preset>, };

/**
 * What the first screen needs.
 */
export type Progress = {
/**
 * The puzzle that the game starts from.
 */
puzzle: PuzzleView | null,
/**
 * Whether the page shows the game as a puzzle, with its par. A full board or a figure that is
 * on the ladder is one only if it was chosen as a puzzle.
 */
isPlayedAsPuzzle: boolean,
/**
 * The person's best result from the game's start.
 */
best: BestResult | null,
/**
 * The stars that this very game has earned at that puzzle.
 */
starsEarned: number,
/**
 * Whether the game's start is no known puzzle, but small enough to be rated as one.
 */
canBeRated: boolean,
/**
 * The ladder's first unsolved puzzle after this one, or else from its beginning.
 */
next: PuzzleView | null,
/**
 * How many of the ladder's puzzles are solved.
 */
solved: number,
/**
 * Whether the person has solved anything at all.
 */
hasStars: boolean, };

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
 * What makes a position a puzzle.
 */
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

/**
 * Which puzzle to make.
 */
export type PuzzleRequest = { "day": string } | { "random": { difficulty: Difficulty, seed: number, } } | { "position": string };

/**
 * A puzzle, and how the person has done at it.
 */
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
 * One position that a text could mean.
 */
export type Reading = { link: string, picture: Picture, };

/**
 * What the Puzzles tab lists.
 */
export type RecordBook = { ladder: Array<PuzzleView>,
/**
 * The puzzles of the day that the person has played, the latest first.
 */
days: Array<PuzzleView>, };

/**
 * A refused call has changed nothing. The page words it in the person's language.
 */
export type Refusal = { "kind": "not-possible" } | { "kind": "win-ruled-out" } | { "kind": "no-such-day", day: string, } | PositionError | MovesError | CountError | InputError;

/**
 * A run whose settings have been checked.
 */
export type Run = { link: string, player: "luck" | "centre" | "together" | "open" | "learner", games: number, seed: number,
/**
 * Whether luck draws among all jumps, and not first among the pegs.
 */
isAnyJump: boolean,
/**
 * Whether the learner practises on every start of the board.
 */
isAllStarts: boolean,
/**
 * Whether it ends with its first win.
 */
isUntilWin: boolean, };

/**
 * The settings as a person typed them, or as a link has them. `None` asks for the default.
 */
export type RunSettings = { player: string | null, games: string | null, seed: string | null, kind: string | null, starts: string | null, until: string | null, };

/**
 * A run, with all that the page needs to draw it and to share it out among workers.
 */
export type RunView = { settings: Run, query: string, parts: number, picture: Picture,
/**
 * Whether the colour argument shows that no game can win.
 */
isRuledOut: boolean, };

export type SearchKind = "solve" | "most-pegs" | "count" | "fewest-moves";

/**
 * How a search stands.
 */
export type SearchReport = { done: boolean,
/**
 * Positions looked at so far.
 */
searched: number,
/**
 * The share of the search that is done, from 0 to 1, if that can be told.
 */
progress: number | null,
/**
 * Whether the search is sure to end within a time worth waiting for.
 */
alwaysEnds: boolean,
/**
 * Why there is no solution.
 */
proof: Proof | null,
/**
 * The solution, or the best game found.
 */
line: LineView | null,
/**
 * Whether it is proved that no game is better than `line`.
 */
lineIsBest: boolean,
/**
 * The number of moves of `line`, in a search for the fewest moves.
 */
moves: number | null, };

/**
 * What to search for, and from where. Holes are given by their names.
 */
export type SearchRequest = { kind: SearchKind, link: string,
/**
 * The hole in which a solution should end, if it is free to choose.
 */
preferredFinish?: string,
/**
 * For the fewest moves: the peg in this hole has just landed, so its further jumps cost no move.
 */
landedIn?: string, };

/**
 * The stage as it is now. Holes are given by their places in `holes`.
 */
export type Snapshot = { activity: Activity,
/**
 * Whether a show has the game's place. The fields below then describe the show's board.
 */
isShow: boolean,
/**
 * The run that is being shown, or whose learner's values are.
 */
run: RunView | null,
/**
 * The five runs of the race that is being shown.
 */
race: Array<RunView> | null,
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
address: string | null, openingLink: LinkNotes,
/**
 * Why something is not being saved.
 */
storageProblem: StorageProblem | null, isLightOn: boolean, course: CoursePlace | null, progress: Progress,
/**
 * The board's name in links, unless it is a shape of its own.
 */
board: string | null,
/**
 * The board's English title, unless it is a shape of its own.
 */
title: string | null,
/**
 * The English title of the figure that the game starts from.
 */
figure: string | null, triangular: boolean, holes: Array<HoleView>, pegs: Array<number>, finish: number | null,
/**
 * The hole in the very middle of the board.
 */
centre: number | null,
/**
 * The hole that was empty at the start, if there was just one.
 */
emptyAtStart: number | null, legal: Array<JumpView>, state: State, credit: Author, isHelped: boolean, text: string,
/**
 * The position.
 */
link: string,
/**
 * Whether the position is the one that a first visit shows.
 */
isUsualStart: boolean,
/**
 * The start, and the jumps that have been made.
 */
gameLink: string,
/**
 * The whole game, with the jumps that can be redone.
 */
history: LineView, made: number,
/**
 * The jumps that have been made.
 */
moves: Array<MoveView>,
/**
 * Whether there is an unfinished game to return to, and no jump has been made in this one.
 */
offersKeptGame: boolean,
/**
 * The computer's line that is on show.
 */
guide: GuideView | null, hint: JumpView | null, outlook: Outlook,
/**
 * Whether a solution, or else the best finish, is known from this position.
 */
hasAnswer: boolean, wayBack: WayBack | null,
/**
 * When the game is stuck: the fewest pegs that it could have left, if that is proved.
 */
bestPossible: number | null,
/**
 * The link of a position to search next, for the sake of `bestPossible` or `workingStarts`.
 */
wantedSearch: string | null, colourings: Array<ColouringView>,
/**
 * The place in `colourings` of one that rules the goal out, or else 0.
 */
provingColouring: number,
/**
 * Where the colour argument allows a last peg, whatever the goal.
 */
possibleFinishes: Array<number>,
/**
 * If the colours rule out a one-hole start: the starts that they allow, less mirror images.
 */
otherStarts: Array<Preset>,
/**
 * The `otherStarts` that have been solved. The list is empty until all have been searched.
 */
workingStarts: Array<Preset>, };

/**
 * Holes are places in the picture's list.
 */
export type StageView = {
/**
 * Null for the last jump.
 */
package: Package | null, link: string, picture: Picture, block: Array<number>, helper: number | null,
/**
 * Each jump, with the pegs before it.
 */
steps: Array<[JumpView, Array<number>]>, };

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
 * Where a lost game could last be won.
 */
export type WayBack = { "kind": "needs-search", link: string, } | { "kind": "found", made: number, isCertain: boolean, } | { "kind": "nowhere", isCertain: boolean, };
