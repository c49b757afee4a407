//! One browser tab's state, and the one way to change it.

use matchwits::matches::{Player, Teacher};

use super::action::{Action, Replacement};
use super::archive::{self, Export};
use super::challenge::{self, ChallengeReport};
use super::choosing;
use super::data_report::{self, DataReport};
use super::finished_games::FinishedGames;
use super::link::{Address, Link, Mode, View};
use super::match_game::MatchGame;
use super::migration;
use super::notebook::NotebookGame;
use super::refusal::Refusal;
use super::show::{ComparisonSettings, Show};
use super::snapshot::{Notices, Snapshot};
use super::stored_memory::{self, Loss, StoredMemory};
use super::training::{PracticePlan, Practised, TrainingReport};
use super::unfinished_import;
use crate::site::host::Host;
use crate::site::kept_games::{Kept, Table};
use crate::site::storage::Storage;

/// The state behind the match page.
pub struct Session<H> {
    storage: Storage<H>,
    table: Table<MatchGame>,
    /// What is being watched in the game's place, if anything.
    show: Option<Show>,
    finished: FinishedGames,
    notices: Notices,
}

impl<H: Host> Session<H> {
    /// Opens what a link's query asks for. `is_followed` is false after a reload or Back.
    pub fn open(host: H, query: &str, is_followed: bool) -> Self {
        let storage = Storage::new(host);
        let interrupted_import = unfinished_import::recover(&storage);
        let mut finished = FinishedGames::load(&storage);
        migration::adopt_earlier_games(&storage, &mut finished);
        let mut address = Address::read(query);
        let table = choosing::open_table(&storage, &mut address, is_followed);
        let notices =
            Notices { link_problems: address.problems, interrupted_import, data_changes: 0 };
        Self { storage, table, show: address.show, finished, notices }
    }

    /// Carries out `action`, and answers with all that the page has to draw.
    pub fn dispatch(&mut self, action: Action) -> Result<Snapshot, Refusal> {
        self.storage.flush();
        stored_memory::flush_notebooks(&self.storage);
        self.finished.learn_missing(&self.storage);
        let changes_data = action.changes_data();
        self.apply(action)?;
        self.notices.data_changes += u32::from(changes_data);
        Ok(Snapshot::new(&self.storage, self.table.game(), self.show, &self.notices))
    }

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let (storage, game) = (&self.storage, self.table.game());
        match action {
            Action::Refresh => {}

            Action::Take(take) => self.take(take)?,
            Action::Reply => self.reply()?,
            Action::Restart => self.update_game(self.playable()?.next(storage.host())),

            Action::ChangeSetting { name, value } => {
                self.choose(choosing::with_setting(storage, game, &name, &value)?)?;
            }
            Action::ApplyPreset(id) => self.choose(choosing::with_preset(storage, game, &id)?)?,
            Action::UseUsualSettings => self.choose(game.link.with_usual_settings())?,
            Action::NowBeatMe => self.start_final_round()?,
            Action::OpenMemory(id) => self.choose(choosing::with_memory(storage, game, &id)?)?,
            Action::OpenSlide(number) => self.open_view(View::slide(&number.to_string())?)?,
            Action::OpenProgram => self.open_view(View::Program)?,
            Action::BackToMyGame if game.link.is_own_game() => self.set_show(None),
            Action::BackToMyGame => self.switch_to(choosing::my_game(storage)),
            Action::LeaveScratch => self.switch_to(choosing::my_saved_game(storage)),

            Action::ChooseFirst(first) => self.update_game(self.playable()?.with_first(first)?),
            Action::NextHint => challenge::give_hint(storage, game)?,
            Action::ResetChallenges => self.reset_challenges(),

            Action::ShowPractice => self.start_show(Show::Practice)?,
            Action::ShowTrick(step) => self.start_show(Show::Trick(step))?,
            Action::ShowComparison { teacher, copies, games } => {
                let settings = ComparisonSettings::typed(teacher, copies, games)?;
                self.start_show(Show::Comparison(settings))?;
            }
            Action::KeepPractice(practised) => self.keep_practice(*practised)?,

            Action::Replace { replacement, consent } => self.replace(replacement, consent)?,
            Action::DeleteEarlierState { memory, state } => {
                StoredMemory::from_id(storage, &memory)?.delete_earlier_state(state)?;
            }
            Action::SetAside(id) => data_report::set_aside(storage, &id)?,
            Action::DeleteUnreadable(id) => data_report::delete_unreadable(storage, &id)?,
        }
        Ok(())
    }

    /// The latest games against the present memory, newest first.
    pub fn notebook(&self) -> Vec<NotebookGame> {
        let memory = self.table.game().memory(&self.storage);
        memory.map(|memory| memory.state().notebook_games(self.storage.host())).unwrap_or_default()
    }

    /// How well the present memory has learned. `None` in a game without a memory.
    pub fn training_report(&self) -> Option<TrainingReport> {
        let game = self.table.game();
        let save = game.memory(&self.storage)?.save();
        Some(TrainingReport::new(&save, game.link.training_rules()))
    }

    /// What a worker needs to have the present memory practise. `games` is a typed text.
    pub fn practice_plan(&self, teacher: Teacher, games: &str) -> Result<PracticePlan, Refusal> {
        PracticePlan::new(&self.storage, self.table.game(), teacher, games)
    }

    /// Every challenge, from easy to hard.
    pub fn challenges(&self) -> Vec<ChallengeReport> {
        challenge::reports(&self.storage)
    }

    /// Every memory, and every stored text that cannot be read.
    pub fn data_report(&self) -> DataReport {
        DataReport::new(&self.storage, self.table.game().memory(&self.storage))
    }

    /// The unreadable text with this id, for downloading.
    pub fn unreadable_text(&self, id: &str) -> Result<String, Refusal> {
        data_report::unreadable_text(&self.storage, id)
    }

    /// All saved learning as the text of one file.
    pub fn export(&self) -> Result<Export, Refusal> {
        archive::export(&self.storage)
    }

    /// A copy of the game to change, unless a show has the stage.
    fn playable(&self) -> Result<MatchGame, Refusal> {
        if self.show.is_some() { Err(Refusal::ShowIsOn) } else { Ok(self.table.game().clone()) }
    }

    fn take(&mut self, take: u8) -> Result<(), Refusal> {
        let mut game = self.playable()?;
        game.take(self.storage.host(), take)?;
        challenge::note_move(&self.storage, &game);
        self.finish_move(game);
        Ok(())
    }

    fn reply(&mut self) -> Result<(), Refusal> {
        let mut game = self.playable()?;
        game.reply(&game.save(&self.storage))?;
        self.finish_move(game);
        Ok(())
    }

    fn finish_move(&mut self, mut game: MatchGame) {
        if game.winner().is_some() {
            self.finished.learn(&self.storage, &mut game);
        }
        self.update_game(game);
    }

    fn update_game(&mut self, game: MatchGame) {
        self.table.update(&self.storage, game);
    }

    /// Puts the game of `link` on the table: the present one, a kept one, or a new one.
    fn choose(&mut self, link: Link) -> Result<(), Refusal> {
        let present = self.table.game();
        if present.is_game_of(&link) {
            self.update_game(MatchGame { link, ..present.clone() });
            self.notices.link_problems.clear();
        } else {
            let chosen = choosing::game_for(&self.storage, present, link)?;
            self.switch_to(chosen);
        }
        Ok(())
    }

    fn switch_to(&mut self, game: Kept<MatchGame>) {
        self.table.switch_to(&self.storage, game);
        self.set_show(None);
    }

    fn open_view(&mut self, view: View) -> Result<(), Refusal> {
        let (link, _) = Link::read(&view.query());
        self.switch_to(choosing::fresh_game(&self.storage, link)?);
        Ok(())
    }

    fn start_final_round(&mut self) -> Result<(), Refusal> {
        let mut link = self.own_game()?.link.clone();
        let rules = link.setup.rules;
        if rules.favoured() != Player::You {
            link = link.with_rules(rules.with_first(rules.first().other()));
        }
        self.choose(link)?;
        self.set_show(None);
        let game = self.table.game().clone().or_next(self.storage.host());
        self.update_game(MatchGame { is_final_round: true, ..game });
        Ok(())
    }

    fn own_game(&self) -> Result<&MatchGame, Refusal> {
        let game = self.table.game();
        if game.link.mode == Mode::Computer { Ok(game) } else { Err(Refusal::NeedsComputer) }
    }

    fn start_show(&mut self, show: Show) -> Result<(), Refusal> {
        self.own_game()?;
        self.set_show(Some(show));
        Ok(())
    }

    fn set_show(&mut self, show: Option<Show>) {
        let has_practised = std::mem::replace(&mut self.show, show) == Some(Show::Practice);
        let game = self.table.game();
        // The end of a game speaks of scores that practice has changed since.
        if has_practised && game.winner().is_some() && !game.changes_are_current(&self.storage) {
            self.update_game(game.next(self.storage.host()));
        }
        self.notices.link_problems.clear();
    }

    fn reset_challenges(&mut self) {
        challenge::reset(&self.storage);
        let game = self.table.game();
        if matches!(game.link.mode, Mode::Challenge(_)) {
            self.update_game(game.next(self.storage.host()));
        }
    }

    fn keep_practice(&mut self, practised: Practised) -> Result<(), Refusal> {
        let mut game = self.table.game().clone();
        if practised.keep(&self.storage, &mut game)? {
            self.update_game(game);
        }
        Ok(())
    }

    fn replace(&mut self, replacement: Replacement, consent: Option<Loss>) -> Result<(), Refusal> {
        let before = self.table.game().save(&self.storage).fingerprint();
        let is_import = matches!(replacement, Replacement::Import(_));
        stored_memory::replace(&self.storage, replacement, consent)?;
        if is_import {
            self.notices.interrupted_import = None;
        }
        let game = self.table.game();
        if game.save(&self.storage).fingerprint() != before {
            // A comparison on the stage must stay the one that its address gives.
            let keeps_seed = matches!(self.show, Some(Show::Comparison(_)));
            self.update_game(game.for_replaced_memory(self.storage.host(), keeps_seed));
            self.show.take_if(|show| *show == Show::Practice);
        }
        Ok(())
    }
}
