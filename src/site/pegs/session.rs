//! The peg page in one browser tab: the game on the table, any show in its place, and what each
//! action does to them.

use matchwits::pegs::Position;

use super::action::{Action, Edit};
use super::game::{Aid, Author, Game};
use super::kept_fields::KeptFields;
use super::line::{Guide, Line, LineKind, legal_jump};
use super::link::{Link, LinkNotes};
use super::presets::Presets;
use super::progress::{self, RecordBook};
use super::refusal::Refusal;
use super::run::{Run, RunSettings};
use super::show::Show;
use super::snapshot::{KeptGameView, Snapshot};
use super::table::PegTable;
use super::verdicts::{Outlook, Verdicts, WayBack};
use crate::site::host::Host;
use crate::site::peg_records::{PuzzleFacts, Records};
use crate::site::storage::Storage;

/// The state behind the peg page.
pub struct Session<H> {
    table: PegTable<H>,
    view: ViewState,
}

/// What a session knows beyond the game. None of it is stored with the game.
pub(super) struct ViewState {
    pub show: Option<Show>,
    pub verdicts: Verdicts,
    pub is_light_on: bool,
    /// About the link that opened the page, until the game changes.
    pub link: LinkNotes,
}

impl<H: Host> Session<H> {
    /// Opens the game and the show of a link's query. If that names no game, it resumes the latest.
    /// `came_by_link` is false after a reload or Back.
    pub fn open(host: H, query: &str, came_by_link: bool) -> Self {
        let link = Link::read(query, fresh_seed(&host));
        let storage = Storage::new(host);
        Records::migrate(&storage);
        let is_light_on = KeptFields::load(&storage).light;
        let is_linked_start = came_by_link && link.game.is_some();
        let table = PegTable::open(storage, link.game);
        let view = ViewState {
            show: None,
            verdicts: Verdicts::default(),
            is_light_on,
            link: LinkNotes::default(),
        };
        let mut session = Self { table, view };
        // Someone who follows a link to a start wants to play it, and not to see its solution.
        if is_linked_start && session.game().made() == 0 && session.game().aid().is_some() {
            session.change(Game::close_aid);
        }
        if let Some(show) = link.show {
            session.watch(show);
        }
        session.view.link = link.notes;
        session
    }

    /// The only way to change the session. A refusal changes nothing.
    pub fn dispatch(&mut self, action: Action) -> Result<Snapshot, Refusal> {
        self.table.storage().flush();
        self.apply(action)?;
        let game = self.game();
        if self.view.is_light_on && game.made() > 0 && !game.is_over() {
            self.note_help();
        }
        Ok(Snapshot::new(&self.table, &self.view))
    }

    /// The kept games that the person may want to return to, the latest first.
    pub fn kept_games(&self) -> Vec<KeptGameView> {
        self.table.other_games().filter_map(|kept| KeptGameView::of(&kept)).collect()
    }

    /// The boards and figures to choose from, with the person's best results.
    pub fn presets(&self) -> Presets {
        Presets::new(&Records::load(self.table.storage()).0)
    }

    /// The ladder and the days' puzzles, with the person's stars.
    pub fn record_book(&self) -> RecordBook {
        RecordBook::new(&Records::load(self.table.storage()).0)
    }

    /// The switches and pasted texts from before a reload.
    pub fn kept_fields(&self) -> KeptFields {
        KeptFields::load(self.table.storage())
    }

    pub(super) fn game(&self) -> &Game {
        self.table.game()
    }

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Refresh => {}

            Action::Jump(name) => self.make_jump(&name, Author::Person)?,
            Action::ComputerJump(name) => self.make_jump(&name, Author::Computer)?,
            Action::Undo => self.undo()?,
            Action::Redo => self.redo()?,
            Action::GoTo(made) => self.save(possible(self.playable_game()?.at(made.into()))?),
            Action::Restart if self.view.show.is_some() => self.move_replay(|_| Some(0))?,
            Action::Restart => {
                self.playable_game()?;
                self.change(Game::restart);
            }
            Action::PlayMoves { link, jumps } => self.play_moves(&read_line(&link, &jumps)?)?,
            Action::SetGoal(hole) => self.set_goal(hole.as_deref())?,

            Action::Choose(link) => {
                self.choose(Game::new(Position::from_link(&link)?));
                if self.game().is_preset() && self.game().puzzle.is_some() {
                    self.change(|game| game.puzzle = None);
                }
            }
            Action::ChooseEmptyHole(hole) => {
                let full = self.game().visible_position().filled();
                self.choose(Game::new(full.toggled(full.board().hole(&hole)?)?));
            }
            Action::ChooseCourse(link) => {
                let mut game = Game::new(Position::from_link(&link)?);
                game.is_course = true;
                self.choose(game);
            }
            Action::ChoosePuzzle { link, facts } => {
                self.choose(Game::new(Position::from_link(&link)?));
                let known = progress::facts_of(self.game(), &Records::load(self.table.storage()).0);
                let date = facts.date.clone().or(known.and_then(|known| known.date));
                self.change(|game| game.puzzle = Some(PuzzleFacts { date, ..facts }));
            }
            Action::SetUp(link) => {
                self.table.set_up(Position::from_link(&link)?);
                self.show_game();
            }
            Action::Resume(id) => {
                self.table.resume(id)?;
                self.show_game();
            }

            Action::StartEditing => self.save(with_editor(self.game())),
            Action::Edit(edit) => self.edit(&edit)?,
            Action::FinishEditing => self.finish_editing(),
            Action::Close if self.view.show.is_some() => self.show_game(),
            Action::Close if self.game().drafts.is_empty() => self.change(Game::close_aid),
            Action::Close => self.change(|game| game.drafts.clear()),

            Action::RecordSearch { link, report } => {
                self.view.verdicts.record(Position::from_link(&link)?, &report)?;
            }
            Action::ShowHint => self.show_hint(),
            Action::ShowAnswer => self.show_answer(),
            Action::ShowSolution { link, jumps } => {
                let line = read_line(&link, &jumps)?;
                self.table.set_up(line.start().clone());
                self.show_line(Guide { kind: LineKind::Solution, line });
            }
            Action::FollowLine(place) => self.follow_line(place.into())?,
            Action::BackToWinnable => self.back_to_winnable()?,
            Action::ShowCount => {
                // A count ends by itself, so it must not take the stage from a show.
                let mut game = self.game().clone();
                game.show(Aid::Count);
                self.table.update(game);
            }
            Action::ShowProof => {
                self.finish_editing();
                self.change(|game| game.show(Aid::Proof));
            }
            Action::ShowValues { query, link } => {
                self.show_values(Run::from_query(&query)?, Position::from_link(&link)?)?;
            }
            Action::NoteHelp => self.note_help(),
            Action::SetLight(is_on) => {
                self.view.is_light_on = is_on;
                let mut fields = self.kept_fields();
                fields.light = is_on;
                fields.store(self.table.storage());
            }

            Action::WatchBacktracking { example: true } => self.watch(Show::backtracking_example()),
            Action::WatchBacktracking { example: false } => {
                self.finish_editing();
                self.watch(Show::Backtracking(self.game().position().clone()));
            }
            Action::WatchRun(settings) => {
                let run = self.prepare_run(&settings)?;
                self.watch(Show::Run(run));
            }
            Action::WatchRace(settings) => {
                let run = self.prepare_run(&settings)?;
                self.watch(Show::Race(run));
            }
            Action::WatchReplay { kind, link, jumps } => {
                let line = read_line(&link, &jumps)?;
                self.watch(Show::Replay { guide: Guide { kind, line }, made: 0 });
            }

            Action::KeepFields(fields) => fields.store(self.table.storage()),
        }
        Ok(())
    }

    /// Stores a later state of the game, and puts it on the stage.
    fn save(&mut self, game: Game) {
        self.table.update(game);
        self.show_game();
    }

    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        let mut game = self.game().clone();
        change(&mut game);
        self.save(game);
    }

    /// Ends any show, and drops the news about what came before.
    fn show_game(&mut self) {
        self.view.show = None;
        self.view.link = LinkNotes::default();
    }

    fn finish_editing(&mut self) {
        self.table.finish_editing();
        self.show_game();
    }

    fn choose(&mut self, game: Game) {
        self.table.choose(game);
        self.show_game();
    }

    fn watch(&mut self, show: Show) {
        self.finish_editing();
        if show.helps(self.game()) {
            self.note_help();
        }
        self.view.show = Some(show);
    }

    /// Marks the attempt as helped, and leaves the stage as it is.
    fn note_help(&mut self) {
        if !self.game().is_helped() {
            let mut game = self.game().clone();
            game.note_help();
            self.table.update(game);
        }
    }

    /// The game, unless a show or the editor stands in its place.
    fn playable_game(&self) -> Result<&Game, Refusal> {
        possible(
            Some(self.game()).filter(|game| self.view.show.is_none() && game.drafts.is_empty()),
        )
    }

    fn make_jump(&mut self, name: &str, author: Author) -> Result<(), Refusal> {
        let mut game = self.playable_game()?.clone();
        game.jump(legal_jump(game.position(), name)?, author)?;
        let was_lit = self.view.is_light_on && game.made() > 1;
        if was_lit || (!game.is_helped() && self.table.is_helped_elsewhere()) {
            game.note_help();
        }
        progress::record_ending(&game, self.table.storage());
        self.save(game);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if self.view.show.is_some() {
            return self.move_replay(|made| made.checked_sub(1));
        }
        if self.game().drafts.len() > 1 {
            self.change(|game| drop(game.drafts.pop()));
        } else {
            let game = self.playable_game()?;
            self.save(possible(game.made().checked_sub(1).and_then(|made| game.at(made)))?);
        }
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        if self.view.show.is_some() {
            return self.move_replay(|made| Some(made + 1));
        }
        let mut game = self.playable_game()?.clone();
        game.play(&[possible(game.jump_to_redo())?], Author::Computer)?;
        self.save(game);
        Ok(())
    }

    fn move_replay(&mut self, to: impl Fn(usize) -> Option<usize>) -> Result<(), Refusal> {
        let Some(Show::Replay { guide, made }) = &mut self.view.show else {
            return Err(Refusal::NotPossible);
        };
        *made = possible(to(*made).filter(|&place| place <= guide.line.jumps().len()))?;
        Ok(())
    }

    fn follow_line(&mut self, place: usize) -> Result<(), Refusal> {
        if self.view.show.is_some() {
            return self.move_replay(|_| Some(place));
        }
        let line = &possible(self.playable_game()?.guide())?.line;
        let mut game = possible(self.game().at_position(line.start()))?;
        game.play(possible(line.jumps().get(..place))?, Author::Computer)?;
        self.save(game);
        Ok(())
    }

    /// Moves that leave the game's own jumps make a game of their own, so that both are kept.
    fn play_moves(&mut self, line: &Line) -> Result<(), Refusal> {
        self.finish_editing();
        let game = self.game().at_position(line.start());
        let mut game = game.unwrap_or_else(|| Game::new(line.start().clone()));
        game.play(line.jumps(), Author::Pasted)?;
        if game.start() == self.game().start()
            && game.history().jumps().starts_with(self.game().jumps_made())
        {
            self.table.update(game);
        } else {
            self.table.begin(game);
        }
        Ok(())
    }

    fn set_goal(&mut self, hole: Option<&str>) -> Result<(), Refusal> {
        let with_goal = |position: &Position| match hole {
            Some(hole) => position.finishing_at(hole),
            None => Ok(position.finishing_anywhere()),
        };
        if let Some(draft) = self.game().drafts.last() {
            let draft = with_goal(draft)?;
            self.change(|game| game.edit(draft));
            return Ok(());
        }
        let game = self.game().with_goal_of(&with_goal(self.game().start())?)?;
        if self.game().is_exercise() {
            // The course or the puzzle stays as it was, and this becomes a game of its own.
            self.table.begin(game);
        } else {
            self.table.update(game);
        }
        self.show_game();
        Ok(())
    }

    fn edit(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let mut game = with_editor(self.game());
        let draft = game.visible_position();
        game.edit(match edit {
            Edit::Swap => draft.inverted(),
            Edit::Clear => draft.cleared(),
            Edit::Fill => draft.filled(),
            Edit::Toggle(names) => names
                .iter()
                .try_fold(draft.clone(), |draft, name| draft.toggled(draft.board().hole(name)?))?,
        });
        self.save(game);
        Ok(())
    }

    fn show_hint(&mut self) {
        self.finish_editing();
        let (game, position) = (self.game(), self.game().position());
        let on_line = game.guide().filter(|guide| guide.kind == LineKind::Solution);
        let hint = match game.course_place() {
            // Any other winning jump would lead out of the course.
            Some(place) => place.next_jump,
            None => (on_line.and_then(|guide| guide.line.jump_from(position)))
                .or_else(|| self.view.verdicts.solution(position)?.jump_from(position)),
        };
        match hint {
            Some(jump) => self.change(|game| game.show(Aid::Hint(jump))),
            None => self.note_verdict(),
        }
    }

    fn show_answer(&mut self) {
        self.finish_editing();
        self.note_verdict();
        let Some(guide) = self.view.verdicts.answer(self.game().position()) else { return };
        // A proof that is on the board says more about "impossible" than the best finish would.
        let has_proof = matches!(self.game().aid(), Some(Aid::Proof));
        if guide.kind == LineKind::Solution || !has_proof {
            self.show_line(guide);
        }
    }

    fn show_line(&mut self, guide: Guide) {
        self.show_game();
        if !guide.line.jumps().is_empty() {
            self.change(|game| game.show(Aid::Line(guide)));
        }
    }

    fn show_values(&mut self, run: Run, position: Position) -> Result<(), Refusal> {
        // A learner knows only the board and the goal that it practised.
        if position.filled() != run.position.filled() {
            return Err(Refusal::NotPossible);
        }
        self.finish_editing();
        if self.game().position() != &position {
            // The learner can play its own game again, so that must not push out one of the person's.
            if is_learners_own(self.game()) {
                let mut unplayed = Game::new(self.game().start().clone());
                unplayed.puzzle.clone_from(&self.game().puzzle);
                unplayed.note_help();
                self.table.update(unplayed);
            }
            self.table.set_up(position);
        }
        self.change(|game| game.show(Aid::Values(run)));
        Ok(())
    }

    /// Checks the settings of a run, and then finishes any editing.
    fn prepare_run(&mut self, settings: &RunSettings) -> Result<Run, Refusal> {
        let seed = fresh_seed(self.table.storage().host());
        let mut run = Run::new(position_for_runs(self.game()), settings, seed)?;
        if run.is_until_win && run.position.colour_proof().is_some() {
            return Err(Refusal::WinRuledOut);
        }
        self.finish_editing();
        run.position = position_for_runs(self.game()).clone();
        Ok(run)
    }

    /// Hearing that a game can or cannot still be won tells whether its jumps were good.
    fn note_verdict(&mut self) {
        let outlook = self.view.verdicts.outlook(self.game().position());
        if matches!(outlook, Outlook::Winnable | Outlook::Lost { .. }) && !self.game().is_over() {
            self.note_help();
        }
    }

    fn back_to_winnable(&mut self) -> Result<(), Refusal> {
        let game = self.playable_game()?;
        if let Some(WayBack::Found { made, .. }) = self.view.verdicts.way_back(game) {
            let mut game = possible(game.at(made.into()))?;
            game.note_help();
            self.save(game);
        }
        Ok(())
    }
}

/// Short enough to read out to a class.
fn fresh_seed(host: &impl Host) -> u32 {
    host.entropy() % 65_536
}

/// Where the players begin: the position on the board, unless the game is over or the learner has
/// been playing it.
fn position_for_runs(game: &Game) -> &Position {
    match game.aid() {
        _ if !game.drafts.is_empty() => game.visible_position(),
        Some(Aid::Values(run)) => &run.position,
        _ if game.position().is_over() => game.start(),
        _ => game.position(),
    }
}

/// Whether the learner has made every jump of the game, from a start that it practised or was given.
fn is_learners_own(game: &Game) -> bool {
    let Some(Aid::Values(run)) = game.aid() else { return false };
    !game.is_course
        && game.history().place_of(&run.position).is_none_or(|place| place == 0)
        && game.authors().iter().all(|&author| author == Author::Computer)
}

fn read_line(link: &str, jumps: &[String]) -> Result<Line, Refusal> {
    Ok(Line::named(&Position::from_link(link)?, jumps)?)
}

fn possible<T>(value: Option<T>) -> Result<T, Refusal> {
    value.ok_or(Refusal::NotPossible)
}

fn with_editor(game: &Game) -> Game {
    let mut game = game.clone();
    if game.drafts.is_empty() {
        game.edit(game.position_to_edit());
    }
    game
}
