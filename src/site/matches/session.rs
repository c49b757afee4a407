//! One browser tab's state, and the one way to change it.

use matchwits::matches::{Player, Teacher};

use super::action::{Action, Replacement};
use super::archive::{self, Export};
use super::challenge::{self, ChallengeReport};
use super::choosing;
use super::data_report::{self, DataReport};
use super::finished_games::FinishedGames;
use super::link::{Address, GameKind, Link};
use super::match_game::MatchGame;
use super::migration;
use super::notebook::NotebookGame;
use super::refusal::Refusal;
use super::save::Save;
use super::show::{Show, ShowKind};
use super::snapshot::{Notices, Snapshot};
use super::stored_memory::{self, Loss, StoredMemory};
use super::training::{PracticePlan, Practised, TrainingReport};
use super::unfinished_import;
use crate::site::host::Host;
use crate::site::input::query_parts;
use crate::site::kept_games::{Kept, Table};
use crate::site::storage::{Storage, StorageProblem};

pub struct Session<H> {
    storage: Storage<H>,
    table: Table<MatchGame>,
    show: Show,
    finished: FinishedGames,
    notices: Notices,
}

impl<H: Host> Session<H> {
    /// Opens what a link's query asks for. `came_by_link` is false after a reload or Back.
    pub fn open(host: H, query: &str, came_by_link: bool) -> Self {
        let storage = Storage::new(host);
        let interrupted_import = unfinished_import::recover(&storage);
        let mut finished = FinishedGames::load(&storage);
        migration::adopt_earlier_games(&storage, &mut finished);
        let mut address = Address::read(query);
        let table = choosing::open_table(&storage, &mut address, came_by_link);
        let notices =
            Notices { link_problems: address.problems, interrupted_import, data_changes: 0 };
        Self { storage, table, show: address.show, finished, notices }
    }

    pub fn dispatch(&mut self, action: Action) -> Result<Snapshot, Refusal> {
        self.storage.flush();
        stored_memory::flush_notebooks(&self.storage);
        self.finished.learn_missing(&self.storage);
        let learned = self.apply(action)?;
        Ok(Snapshot::new(&self.storage, self.table.game(), learned, self.show, &self.notices))
    }

    /// Returns the save if a move has ended the game, so that it need not be read back.
    fn apply(&mut self, action: Action) -> Result<Option<Save>, Refusal> {
        let (storage, game) = (&self.storage, self.table.game());
        match action {
            Action::Refresh => {}

            Action::Take(take) => return self.make_move(Some(take)),
            Action::Reply => return self.make_move(None),
            Action::Restart => self.update_game(self.playable()?.next(storage.host())),

            Action::Change(query) => self.choose(choosing::changed_link(storage, game, &query)?),
            Action::NowBeatMe => self.start_final_round()?,
            Action::OpenMemory(id) => self.choose(choosing::link_to_memory(storage, game, &id)?),
            Action::OpenView(query) => {
                self.switch_to(choosing::fresh_game(storage, Link::read(&query).0)?);
            }
            Action::BackToMyGame if game.link.is_own_game() => self.set_show(Show::default()),
            Action::BackToMyGame => self.switch_to(choosing::my_game(storage)),
            Action::LeaveScratch => self.switch_to(choosing::my_saved_game(storage)),

            Action::ChooseFirst(first) => self.update_game(self.playable()?.with_first(first)?),
            Action::NextHint => challenge::give_hint(storage, game)?,
            Action::ResetChallenges => self.reset_challenges(),

            Action::Show(query) => self.change_show(&query)?,
            Action::ShowPractice => self.start_practice()?,
            Action::KeepPractice(practised) => self.keep_practice(*practised)?,

            Action::Replace { replacement, consent } => self.replace(replacement, consent)?,
            Action::DeleteEarlierState { memory, state } => {
                StoredMemory::from_id(storage, &memory)?.delete_earlier_state(state)?;
                self.note_data_change();
            }
            Action::SetAside(id) => {
                data_report::set_aside(storage, &id)?;
                self.note_data_change();
            }
            Action::DeleteUnreadable(id) => {
                storage.delete(&data_report::unreadable_key(storage, &id)?);
                self.note_data_change();
            }
        }
        Ok(None)
    }

    /// The latest games against the present memory, newest first.
    pub fn notebook(&self) -> Vec<NotebookGame> {
        let memory = self.table.game().memory(&self.storage);
        memory.map(|memory| memory.notebook(&memory.save())).unwrap_or_default()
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

    /// Every challenge, from easy to hard, and why the progress with them cannot be read.
    pub fn challenges(&self) -> (Vec<ChallengeReport>, Option<StorageProblem>) {
        challenge::reports(&self.storage)
    }

    pub fn data_report(&self) -> DataReport {
        DataReport::new(&self.storage, self.table.game().memory(&self.storage))
    }

    pub fn unreadable_text(&self, id: &str) -> Result<String, Refusal> {
        let key = data_report::unreadable_key(&self.storage, id)?;
        self.storage.stored_text(&key).ok_or(Refusal::Unavailable)
    }

    pub fn export(&self) -> Result<Export, Refusal> {
        archive::export(&self.storage)
    }

    /// A copy of the game to change, unless a show has the stage.
    fn playable(&self) -> Result<MatchGame, Refusal> {
        self.show.kind.is_none().then(|| self.table.game().clone()).ok_or(Refusal::Unavailable)
    }

    /// Makes the person's take or, without one, the computer's move.
    fn make_move(&mut self, take: Option<u8>) -> Result<Option<Save>, Refusal> {
        let mut game = self.playable()?;
        if let Some(take) = take {
            game.take(self.storage.host(), take)?;
            challenge::note_move(&self.storage, &game);
        } else {
            game.reply(&game.save(&self.storage))?;
        }
        let learned = game.winner().and_then(|_| self.finished.learn(&self.storage, &mut game));
        self.update_game(game);
        Ok(learned)
    }

    fn update_game(&mut self, game: MatchGame) {
        self.table.update(&self.storage, game);
    }

    /// Puts the game of `link` on the table: the present one, a kept one, or a new one.
    fn choose(&mut self, link: Link) {
        let present = self.table.game();
        if present.is_game_of(&link) {
            self.update_game(MatchGame { link, ..present.clone() });
            self.notices.link_problems.clear();
        } else {
            self.switch_to(choosing::game_for(&self.storage, present, link));
        }
    }

    fn switch_to(&mut self, game: Kept<MatchGame>) {
        self.table.switch_to(&self.storage, game);
        self.set_show(Show::default());
    }

    fn start_final_round(&mut self) -> Result<(), Refusal> {
        let link = &self.computer_game()?.link;
        // Whoever wins when the person starts is the one who must start.
        let first = link.setup.rules.with_first(Player::You).favoured();
        self.choose(link.changed(&format!("first={first}"))?);
        self.set_show(Show::default());
        let game = self.table.game().clone().or_next(self.storage.host());
        self.update_game(MatchGame { is_final_round: true, ..game });
        Ok(())
    }

    fn computer_game(&self) -> Result<&MatchGame, Refusal> {
        let game = self.table.game();
        if game.link.kind == GameKind::Computer { Ok(game) } else { Err(Refusal::NeedsComputer) }
    }

    fn change_show(&mut self, query: &str) -> Result<(), Refusal> {
        self.computer_game()?;
        let mut show = self.show;
        query_parts(query).try_for_each(|(name, value)| show.set(&name, &value))?;
        self.set_show(show);
        Ok(())
    }

    /// A finished game speaks of scores that practice will change, so it makes way for the next.
    fn start_practice(&mut self) -> Result<(), Refusal> {
        self.update_game(self.computer_game()?.clone().or_next(self.storage.host()));
        self.set_show(Show { kind: Some(ShowKind::Practice), ..self.show });
        Ok(())
    }

    fn set_show(&mut self, show: Show) {
        self.show = show;
        self.notices.link_problems.clear();
    }

    fn reset_challenges(&mut self) {
        challenge::reset(&self.storage);
        let game = self.table.game();
        if matches!(game.link.kind, GameKind::Challenge(_)) {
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

    /// A change of stored data can clear the way for a notebook that was held behind its save.
    fn note_data_change(&mut self) {
        stored_memory::flush_notebooks(&self.storage);
        self.notices.data_changes += 1;
    }

    fn replace(&mut self, replacement: Replacement, consent: Option<Loss>) -> Result<(), Refusal> {
        let before = self.table.game().save(&self.storage).fingerprint();
        stored_memory::replace(&self.storage, replacement, consent)?;
        self.note_data_change();
        let game = self.table.game();
        if game.save(&self.storage).fingerprint() != before {
            // A comparison on the stage must stay the one that its address gives.
            let keeps_seed = self.show.kind == Some(ShowKind::Comparison);
            self.update_game(game.for_replaced_memory(self.storage.host(), keeps_seed));
            self.show.kind.take_if(|kind| *kind == ShowKind::Practice);
        }
        Ok(())
    }
}
