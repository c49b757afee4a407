// Written from the Rust types by `UPDATE_TYPES=1 cargo test declarations`.

/**
 * An action that is refused changes nothing.
 */
export type Action = "refresh" | { "take": number } | "reply" | "restart" | { "change": string } | "nowBeatMe" | { "openMemory": string } | { "openView": string } | "backToMyGame" | "leaveScratch" | { "chooseFirst": Player } | "nextHint" | "resetChallenges" | { "show": string } | "showPractice" | { "keepPractice": Practised } | { "replace": { replacement: Replacement, consent: Loss | null, } } | { "deleteEarlierState": { memory: string, state: number, } } | { "setAside": string } | { "deleteUnreadable": string };

/**
 * What made a learner change a number.
 */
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
 * The take that the number is for. Only matchboxes keep a number for each take.
 */
take: number | null,
/**
 * A score, a count of beads, a value, or −1 for a pile that is crossed out.
 */
value: number, };

export type ChallengeReport = {
/**
 * The value of the setting `challenge`.
 */
id: string, matches: number, takes: Array<number>,
/**
 * The games in which the person has made a move, up to their first win.
 */
games: number,
/**
 * The latest hint that they have asked for, until they have won.
 */
hint: Hint | null, hintsLeft: number,
/**
 * Who must start, and the piles to leave, which the page tells only with a hint or after a win.
 */
first: Player, piles: Array<number>,
/**
 * Null until they have won. Then it is the games that a typical fresh score table needs for
 * its first win against the same opponent, when it is given the side that can win.
 */
learnerGames: number | null,
/**
 * The id of the next challenge that is not won, going round the list.
 */
next: string | null, };

/**
 * A number that learning changed.
 */
export type Change = {
/**
 * Which number, and what it became.
 */
cell: Cell,
/**
 * What it was.
 */
before: number,
/**
 * What changed it.
 */
cause: Cause, };

export type ChangedSetting = { name: Setting, value: number, };

/**
 * What the stage has to tell, beyond the game on it.
 */
export type Chapter = { "kind": "turning-point",
/**
 * The games that it lost on the way, in play and in practice.
 */
lost: number, practised: number, } | { "kind": "trick-offer" } | { "kind": "second-chance" } | { "kind": "ending",
/**
 * Whether each of their moves left a pile that forces the win.
 */
isFlawless: boolean,
/**
 * Whether the computer had worked the trick out for itself.
 */
wasLearned: boolean,
/**
 * The winners of the latest games against this memory, oldest first.
 */
winners: Array<Player>, };

/**
 * A game as it was read from a program's output.
 */
export type CheckedGame = {
/**
 * The game's moves. There is at least one.
 */
moves: Array<Move>,
/**
 * Who won, if it was finished.
 */
winner: Player | null, };

/**
 * A comparison so far. All but `progress` is final once that is 1.
 */
export type ComparisonReport = { progress: number, first: Player, seed: number,
/**
 * The numbers of games after which the copies were measured.
 */
games: Array<number>, series: Array<Series>,
/**
 * The place of the present opponent in `series`, if it is a learner.
 */
own: number | null,
/**
 * Why not all copies end unbeatable, as far as that is established.
 */
cause: Shortfall | null, };

export type DataReport = {
/**
 * The one in use, and then the saved ones that have seen a game or have an earlier state.
 */
memories: Array<MemoryEntry>, unreadable: Array<Unreadable>, maxFileBytes: number, };

export type Export = { text: string,
/**
 * How many memories are left out because a file has no room. They have the fewest games.
 */
overLimit: number, };

/**
 * What a file holds, on its way from the worker that read it to the session.
 */
export type ExportContents = { readonly opaque: 'export contents' };

/**
 * A file that has been checked: what to tell the person, and what to import.
 */
export type ExportPreview = { memories: Array<MemoryEntry>,
/**
 * The numbers of challenges and of peg starts for which the file has a record.
 */
challenges: number, pegRecords: number, contents: ExportContents, };

/**
 * A hint gives away what is new about a challenge, the smallest piles to leave, or all of the plan.
 */
export type Hint = "idea" | "endgame" | "plan";

/**
 * A value that is not allowed. `name` is the setting or the part of a link.
 */
export type InputError = { "kind": "bad-count", name: string, value: string, least: number, most: number, } | { "kind": "bad-choice", name: string, value: string, choices: Array<string>, };

export type Interrupted = "undone" | "incomplete";

/**
 * What taking the last match does.
 */
export type Last = "loses" | "wins";

export type LearnerSetting = { name: Setting, value: number, usual: number, least: number, most: number, };

export type Loss = "oldest" | "present";

/**
 * One memory, as Your data lists it or a file holds it.
 */
export type MemoryEntry = {
/**
 * The snapshot's `memoryId` while it is the one in use.
 */
id: string, setup: SetupData, games: number, problem: StorageProblem | null,
/**
 * The memory's earlier states, the latest first.
 */
history: Array<Restorable>, };

/**
 * What a program must print before it can be judged.
 */
export type Missing = "piles" | "every-pile" | "finished-game" | "scores" | "piles-beside-scores";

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

export type NotebookGame = {
/**
 * The game's number among this memory's games against a person, from 1, whoever started.
 */
number: number, moves: Array<Move>, winner: Player, changes: Array<Change>,
/**
 * The memory after it: a value for each cell of the snapshot's `memory`, in that order.
 */
table: Array<number>,
/**
 * Whether practice changed the memory between the game before and this one.
 */
followsPractice: boolean, };

/**
 * What a tab knows about storage and its link, beyond the game.
 */
export type Notices = {
/**
 * The parts of the opening link that were ignored, until the person leaves what it opened.
 */
linkProblems: Array<Refusal>, interruptedImport: Interrupted | null,
/**
 * Counts the actions that can change what Your data lists, other than play and practice.
 */
dataChanges: number, };

/**
 * How the computer plays.
 */
export type Opponent = "score-table" | "matchboxes" | "crossing-out" | "q-learning" | "random" | "perfect";

/**
 * What is wrong with a line of a program's output.
 */
export type OutputFault = { "kind": "wrong-start",
/**
 * The pile that a game begins with.
 */
expected: number, } | { "kind": "illegal-take",
/**
 * Whose turn it was.
 */
by: Player,
/**
 * The pile that they faced.
 */
pile: number,
/**
 * The piles that would have been right.
 */
expected: Array<number>, } | { "kind": "took-last-match" } | { "kind": "not-best",
/**
 * The pile that it faced.
 */
pile: number,
/**
 * The pile that it left.
 */
left: number,
/**
 * The score of the pile that the computer left.
 */
leftScore: number,
/**
 * The pile that it should have left.
 */
best: number,
/**
 * The score of the best pile that it could have left.
 */
bestScore: number, } | { "kind": "score-before-game",
/**
 * The pile whose score it is.
 */
pile: number,
/**
 * The right score.
 */
expected: number, } | { "kind": "score-after-game",
/**
 * The pile whose score it is.
 */
pile: number,
/**
 * The right score.
 */
expected: number,
/**
 * What the game should have added to the score: 1, −1, or 0 for a pile that was not left.
 */
change: number, };

/**
 * What [`check_program_output`](super::check_program_output) found.
 */
export type OutputReport = {
/**
 * Whether the program is right.
 */
verdict: OutputVerdict,
/**
 * The scores side by side, when the first wrong line is in a table.
 */
wrongTable: WrongTable | null,
/**
 * The games that were read, up to the first difference. Only the last can be unfinished.
 */
games: Array<CheckedGame>,
/**
 * How many of the games, from the first on, were finished and followed by a right table.
 */
scoredGames: number,
/**
 * How many score tables agreed.
 */
tables: number,
/**
 * The lines that were read as piles, in order and counting from 1.
 */
pileLines: Array<number>,
/**
 * The lines that were read as score tables, in order and counting from 1.
 */
tableLines: Array<number>, };

/**
 * Whether a program's output is that of a correct score table.
 */
export type OutputVerdict = { "kind": "agrees" } | { "kind": "differs",
/**
 * The first line that is wrong, counting from 1.
 */
line: number,
/**
 * The text of the wrong line.
 */
text: string,
/**
 * What was expected.
 */
fault: OutputFault, } | { "kind": "incomplete",
/**
 * What the program should print.
 */
missing: Missing, };

/**
 * A pile that forces the win for whoever leaves it.
 */
export type PileToLeave = { pile: number,
/**
 * One for each take from this pile. There are none where the game has ended.
 */
rounds: Array<Round>, };

/**
 * Why a move, or learning from a game, was refused. Nothing has changed.
 */
export type PlayError = "game-over" | "unfinished" | "out-of-turn" | "not-allowed" | "too-few-left" | "other-rules";

/**
 * One of the two sides.
 */
export type Player = "you" | "computer";

/**
 * Games played, winnable piles played rightly, and wins in 10,000 games against perfect play.
 */
export type Point = [number, number, number];

export type PracticeGame = {
/**
 * The teacher moves as `you`. The learner's moves have a thought, on either side.
 */
moves: Array<Move>, winner: Player | null, changes: Array<Change>,
/**
 * What it then learns from the other side. Null unless it plays itself.
 */
otherSideChanges: Array<Change> | null, };

export type PracticePlan = { games: number, teacher: Teacher, first: Player, seed: number, start: Practised, };

export type PracticeProgress = { planned: number, played: number, won: number, memory: Array<Cell>, training: TrainingReport,
/**
 * The game that the run would play next, for watching it move by move.
 */
nextGame: PracticeGame,
/**
 * The result so far, which the page stores with the action `keepPractice`.
 */
practised: Practised, };

/**
 * A save that has practised, on its way from the worker to the session.
 */
export type Practised = { readonly opaque: 'practised' };

/**
 * What can truly be said of the person's chances. Once a game is over, it speaks of the next.
 */
export type Prospects = "beatable" | "unbeatable" | "unbeatable-next-game" | "you-can-win" | "you-can-win-next-game";

/**
 * A take, and the number in the memory that spoke for it.
 */
export type RatedTake = {
/**
 * How many matches it would take.
 */
take: number,
/**
 * The number at the time.
 */
rating: number, };

/**
 * An action that was refused and changed nothing, or a part of a link that was ignored.
 */
export type Refusal = { "kind": "play", error: PlayError, } | { "kind": "bad-takes", value: string, } | { "kind": "setting-not-offered", opponent: Opponent, setting: Setting, } | { "kind": "replay-illegal-take", game: number, turn: number, take: string, pile: number, legal: Array<number>, } | { "kind": "replay-past-end", game: number, turn: number, take: string, } | { "kind": "replay-unfinished", game: number, pile: number, } | { "kind": "replay-too-long", limit: number, } | { "kind": "needs-computer" } | { "kind": "unavailable" } | { "kind": "does-not-learn" } | { "kind": "practice-overtaken" } | { "kind": "no-room-for-backup" } | { "kind": "history-full", games: number, } | { "kind": "no-room-for-history" } | { "kind": "history-unreadable" } | { "kind": "nothing-to-export" } | { "kind": "file-empty" } | { "kind": "file-too-large", megabytes: number, } | { "kind": "file-foreign" } | { "kind": "file-cut-off" } | { "kind": "file-newer" } | { "kind": "file-damaged", field: string, } | { "kind": "file-repeats-save", key: string, } | { "kind": "file-holds-nothing" } | { "kind": "too-many-saves", limit: number, } | { "kind": "no-room-for-import" } | InputError;

export type ReplacedBy = "forget" | "practice" | "import" | "restore";

export type Replacement = { "forget": Array<string> } | { "restore": { memory: string, state: number, } } | { "import": ExportContents };

export type Restorable = { id: number,
/**
 * Restoring goes back to before this.
 */
before: ReplacedBy,
/**
 * The games that the memory had seen then.
 */
games: number, };

/**
 * A take, and the answer that leaves the next pile to leave.
 */
export type Round = { take: number, answer: number, leaves: number, };

export type Series = { opponent: Opponent, settings: Array<ChangedSetting>,
/**
 * The share of winnable piles in which a copy prefers a right move.
 */
skill: Array<number>,
/**
 * The share of copies that cannot be beaten.
 */
unbeatable: Array<number>, };

/**
 * A number that tunes a built-in learner. [`Opponent::settings`] says who has which.
 */
export type Setting = "beads" | "reward" | "penalty" | "rate" | "explore";

export type SettingsSnapshot = {
/**
 * The seed that the link or the person chose, if any.
 */
seed: number | null, learner: Array<LearnerSetting>,
/**
 * Whether training swaps who starts, because the computer's side cannot force a win.
 */
trainsOtherSide: boolean,
/**
 * A query with every setting and the seed in use.
 */
link: string,
/**
 * The link to the same game on a scratch memory, with any games that prepared the present one.
 */
freshLink: string,
/**
 * A query with the rules and the opponent alone, or the challenge, which gives nothing away.
 */
invitation: string, };

/**
 * A setup as saves and snapshots spell it. Who starts is left out: it has no memory of its own.
 */
export type SetupData = { matches: number, takes: Array<number>, last: Last, opponent: Opponent,
/**
 * The learner's settings that differ from the usual ones. Absent when none does.
 */
settings?: Array<ChangedSetting>, };

/**
 * Why some copies of the present learner can still be beaten.
 */
export type Shortfall = "losing-side" | "wrong-beads" | "teacher" | "too-few-games";

export type Show = {
/**
 * Null while the game has the stage.
 */
kind: ShowKind | null,
/**
 * The trick's step, counting from 1.
 */
step: number,
/**
 * The comparison's teacher, its copies of each learner, and the games that each copy plays.
 */
teacher: Teacher, copies: number, games: number, };

export type ShowKind = "practice" | "trick" | "comparison";

/**
 * An exact measure of a computer's play.
 */
export type Skill = {
/**
 * How many piles it can face, after any legal moves, from which a win can be forced.
 */
winnable: number,
/**
 * The number of winnable piles in which the computer prefers a move that forces the win to
 * every move that does not.
 */
right: number,
/**
 * The chance, from 0 to 1, of beating a perfect player who moves at random when losing.
 */
chance: number,
/**
 * Whether no sequence of a person's moves beats any move that it might play.
 */
unbeatable: boolean, };

export type SlideExperiment = { "kind": "tables",
/**
 * The numbers of games after which the tables are shown.
 */
games: Array<number>,
/**
 * For each way, the table after each of `games`.
 */
tables: [Array<TableFrame>, Array<TableFrame>], } | { "kind": "classes",
/**
 * The numbers of games after which the classes were measured.
 */
games: Array<number>,
/**
 * For each way, the share of tables that cannot be beaten after each of `games`.
 */
unbeatable: [Array<number>, Array<number>], };

/**
 * A common mistake in updating the scores.
 */
export type Slip = "never-learns" | "prints-before-updating" | "never-subtracts" | "never-adds" | "swaps-signs" | "always-adds" | "always-subtracts" | "only-last-pile" | "piles-faced" | "persons-piles" | "both-players-piles" | "resets-scores" | "keeps-old-piles" | "overwrites";

export type Snapshot = {
/**
 * What is being watched in the game's place. The other fields still describe the game.
 */
show: Show,
/**
 * Empty unless the trick has the stage.
 */
trick: Array<PileToLeave>, view: View | null,
/**
 * Between two people and in a challenge, its opponent is "perfect" and there is no memory.
 */
setup: SetupData, first: Player,
/**
 * Whether two people are playing. The second one moves as "computer", with `take`.
 */
isFriend: boolean, challenge: ChallengeReport | null,
/**
 * Whether the challenge waits for `chooseFirst`. Until then it is nobody's turn.
 */
isChoosingFirst: boolean, settings: SettingsSnapshot, address: string, notices: Notices, storageProblem: StorageProblem | null,
/**
 * A key that differs for every turn of every game.
 */
turnKey: string, moves: Array<Move>, pile: number, turn: Player | null, winner: Player | null,
/**
 * Whether the person has moved in it, and it is not over.
 */
isUnderWay: boolean, legal: Array<number>, finalTakes: Array<number>, pilesLeft: Array<number>,
/**
 * Whether the memory still holds the numbers that the computer's latest move compared, or has
 * changed only by this game.
 */
reasonIsCurrent: boolean,
/**
 * What the finished game changed. Null before its end, or if another tab counted it.
 */
changes: Array<Change> | null,
/**
 * Whether there are changes, and the memory still holds what they left.
 */
changesAreCurrent: boolean,
/**
 * Which memory this is. A scratch memory's id differs from the saved one's.
 */
memoryId: string | null,
/**
 * A key that differs for every state of every memory.
 */
memoryKey: string, isScratch: boolean, memory: Array<Cell>,
/**
 * Wins in the games that `first` started or, without a memory, with these settings.
 */
tally: Tally, hasBothTallies: boolean,
/**
 * Games that this memory has seen, in play and practice, whoever started.
 */
games: number,
/**
 * The number of games against a person, which is also the number of the notebook's latest
 * game.
 */
gamesPlayed: number,
/**
 * The earlier state whose restoring takes back the memory's latest change.
 */
undo: Restorable | null, prospects: Prospects,
/**
 * Where the story stands, if it has anything to tell now.
 */
chapter: Chapter | null, };

/**
 * Why a value is not being stored.
 */
export type StorageProblem = "blocked" | "full" | "damaged" | "newer";

export type TableFrame = { memory: Array<Cell>,
/**
 * Its wins against the teacher so far.
 */
won: number,
/**
 * Its chance, from 0 to 1, of beating a perfect player.
 */
chance: number, };

/**
 * Games won by each side. In practice, the teacher counts as `you`.
 */
export type Tally = { you: number, computer: number, };

/**
 * Who takes the person's place in practice.
 */
export type Teacher = "random" | "perfect" | "itself";

/**
 * Why the computer made a move, and the numbers that it compared.
 */
export type Thought = {
/**
 * How the take was picked.
 */
why: Why,
/**
 * Every take that it considered, fewest first. Empty for a player without a memory.
 */
options: Array<RatedTake>, };

export type TrainingReport = {
/**
 * Who starts the games that it practises and is measured on.
 */
first: Player, canForceWin: boolean, skill: Skill,
/**
 * The learning curve. Its last point is always the present `skill`.
 */
curve: Array<Point>, };

export type Unreadable = { id: string,
/**
 * "damaged" or "newer" while it is in the way of saving, and null once it is set aside.
 */
problem: StorageProblem | null, };

/**
 * A part of the page that takes the place of the tabs, and has a scratch game of its own.
 */
export type View = { "kind": "slide", number: number, } | { "kind": "program" };

/**
 * How a take was picked.
 */
export type Why = "best" | "tie" | "only-option" | "drawn" | "explored" | "random" | "winning" | "losing";

/**
 * A printed score table beside the right one. Both are of the piles 1 to 9.
 */
export type WrongTable = {
/**
 * The right scores.
 */
expected: [number, number, number, number, number, number, number, number, number],
/**
 * The scores that the program printed.
 */
printed: [number, number, number, number, number, number, number, number, number],
/**
 * Each common slip that gives exactly those scores. A short output may not tell them apart.
 */
slips: Array<Slip>, };
