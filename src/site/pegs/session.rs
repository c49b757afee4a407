//! The peg page in one browser tab: the game on the table, any show in its place, and what each
//! action does to them.

use matchwits::pegs::Position;

use super::action::{Action, Edit};
use super::choices::{KeptGameView, Presets};
use super::game::{Aid, Author, Game};
use super::kept_fields::KeptFields;
use super::line::{Guide, Line, LineKind, legal_jump};
use super::link::{Link, LinkNotes};
use super::progress::{self, RecordBook};
use super::refusal::Refusal;
use super::run::Run;
use super::show::Show;
use super::snapshot::Snapshot;
use super::table::PegTable;
use super::verdicts::{SearchedPosition, Solvability, Verdicts};
use crate::site::host::Host;
use crate::site::peg_records::{PuzzleFacts, Records};
use crate::site::storage::Storage;

pub struct Session<H> {
    table: PegTable<H>,
    view: ViewState,
}

/// What a session knows beyond the game. None of it is stored with the game.
#[derive(Default)]
pub(super) struct ViewState {
    pub revision: u32,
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
        let view = ViewState { is_light_on, ..ViewState::default() };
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

    pub fn presets(&self) -> Presets {
        Presets::new(&Records::load(self.table.storage()).0)
    }

    /// The ladder and the days' puzzles, with the person's stars.
    pub fn record_book(&self) -> RecordBook {
        RecordBook::new(self.game(), &Records::load(self.table.storage()).0)
    }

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
            Action::Undo if self.game().drafts.len() > 1 => {
                self.change(|game| drop(game.drafts.pop()));
            }
            Action::Undo => self.step(|game| game.at(game.made().checked_sub(1)?))?,
            Action::Redo => self.step(Game::redone)?,
            Action::GoTo(made) => self.step(|game| game.at(made.into()))?,
            Action::Restart if self.view.show.is_some() => self.step(|game| game.at(0))?,
            Action::Restart => {
                self.playable_game()?;
                self.change(Game::restart);
            }
            Action::PlayMoves { start, jumps } => self.play_moves(&Line::named(&start, &jumps)?)?,
            Action::SetGoal(hole) => self.set_goal(hole.as_deref())?,

            Action::Choose(start) => {
                self.choose(Game::new(start));
                if self.game().is_preset() && self.game().puzzle.is_some() {
                    self.change(|game| game.puzzle = None);
                }
            }
            Action::ChooseEmptyHole(hole) => {
                let full = self.game().visible_position().filled();
                self.choose(Game::new(full.toggled(full.board().hole(&hole)?)?));
            }
            Action::ChooseCourse(start) => {
                let mut game = Game::new(start);
                game.is_course = true;
                self.choose(game);
            }
            Action::ChoosePuzzle { link, facts } => {
                self.choose(Game::new(link));
                let known = progress::facts_of(self.game(), &Records::load(self.table.storage()).0);
                let date = facts.date.clone().or(known.and_then(|known| known.date));
                self.change(|game| game.puzzle = Some(PuzzleFacts { date, ..facts }));
            }
            Action::SetUp(position) => {
                self.table.set_up(position);
                self.show_game();
            }
            Action::Resume(id) => {
                self.table.resume(id)?;
                self.show_game();
            }

            Action::StartEditing => self.change(Game::start_editing),
            Action::Edit(edit) => self.edit(&edit)?,
            Action::FinishEditing => self.finish_editing(),
            Action::Close if self.view.show.is_some() => self.show_game(),
            Action::Close if self.game().drafts.is_empty() => self.change(Game::close_aid),
            Action::Close => self.change(|game| game.drafts.clear()),

            Action::RecordSearch { game, proof, guide } => {
                let position = Line::from_link(&game)?.end().clone();
                self.view.verdicts.record(SearchedPosition { position, proof, guide });
            }
            Action::ShowHint => self.show_hint(),
            Action::ShowAnswer => self.show_answer(),
            Action::ShowLine(guide) => {
                self.table.set_up(guide.line.start().clone());
                self.show_line(guide);
            }
            Action::FollowLine(place) => self.step(|game| game.along_line(place.into()))?,
            Action::BackToWinnable => {
                let way_back = self.view.verdicts.way_back(self.game());
                let made = possible(way_back.and_then(|way| way.made))?;
                self.step(|game| game.at(made.into()))?;
                self.note_help();
            }
            // The count is renewed after each jump, by which time the next peg may be picked.
            Action::ShowCount if matches!(self.game().aid(), Some(Aid::Count)) => {}
            // A count ends by itself, so it must not take the stage from a show.
            Action::ShowCount => {
                self.table.change(|game| game.show(Aid::Count));
                self.view.revision += 1;
            }
            Action::ShowProof => {
                self.finish_editing();
                self.change(|game| game.show(Aid::Proof));
            }
            Action::ShowValues { query, link } => {
                self.show_values(Run::from_query(&query)?, link)?
            }
            Action::NoteHelp => self.note_help(),

            Action::Watch(query) => {
                let show = Show::read(&query, self.game(), fresh_seed(self.table.storage().host()));
                self.watch(possible(show.map_err(|mut refusals| refusals.swap_remove(0))?)?);
            }
            Action::KeepFields(fields) => {
                self.view.is_light_on = fields.light;
                fields.store(self.table.storage());
            }
        }
        Ok(())
    }

    /// Stores a later state of the game, and puts it on the stage.
    fn save(&mut self, game: Game) {
        self.table.update(game);
        self.show_game();
    }

    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        self.table.change(change);
        self.show_game();
    }

    /// Ends any show, and drops the notes about the link that opened the page.
    fn show_game(&mut self) {
        self.view.revision += 1;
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
            self.table.change(Game::note_help);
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

    /// Goes forward or back in the game that is on the stage, which may be a show's.
    fn step(&mut self, step: impl FnOnce(&Game) -> Option<Game>) -> Result<(), Refusal> {
        if let Some(show) = &mut self.view.show {
            show.game = possible(step(&show.game))?;
            self.view.revision += 1;
        } else {
            let game = possible(step(self.playable_game()?))?;
            self.save(game);
        }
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
        let mut game = self.game().clone();
        game.start_editing();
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
        let hint = match game.course_place() {
            // Any other winning jump would lead out of the course.
            Some(place) => place.next_jump,
            None => self.view.verdicts.solution(position).and_then(|line| line.jump_from(position)),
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

    /// Hearing that a game can or cannot still be won tells whether its jumps were good.
    fn note_verdict(&mut self) {
        let solvability = self.view.verdicts.solvability(self.game().position());
        let is_decided = matches!(solvability, Solvability::Winnable | Solvability::Lost { .. });
        if is_decided && !self.game().is_over() {
            self.note_help();
        }
    }
}

/// Short enough to read out to a class.
fn fresh_seed(host: &impl Host) -> u32 {
    host.entropy() % 65_536
}

/// Whether the learner has made every jump of the game, from a start that it practised or was given.
fn is_learners_own(game: &Game) -> bool {
    let Some(Aid::Values(run)) = game.aid() else { return false };
    !game.is_course
        && game.history().place_of(&run.position).is_none_or(|place| place == 0)
        && game.authors().iter().all(|&author| author == Author::Computer)
}

fn possible<T>(value: Option<T>) -> Result<T, Refusal> {
    value.ok_or(Refusal::NotPossible)
}
