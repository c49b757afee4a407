//! A browser tab for the tests, with a method for each thing that they do often.

use std::cell::RefCell;

use super::super::challenge::ChallengeReport;
use super::super::training::TrainingReport;
use super::super::{Session, read_export};
use super::*;

type Outcome = Result<(), Refusal>;

pub struct Tab {
    pub host: FakeHost,
    session: RefCell<Session<FakeHost>>,
    /// What its address bar says.
    address: RefCell<String>,
}

impl Tab {
    pub fn open(host: &FakeHost, query: &str, came_by_link: bool) -> Self {
        let session = RefCell::new(Session::open(host.clone(), query, came_by_link));
        let tab = Self { host: host.clone(), session, address: RefCell::new(query.into()) };
        tab.snapshot();
        tab
    }

    pub fn address(&self) -> String {
        self.address.borrow().clone()
    }

    pub fn reloaded(&self) -> Self {
        Self::open(&self.host, &self.address(), false)
    }

    pub fn duplicated(&self) -> Self {
        Self::open(&self.host.duplicate_tab(), &self.address(), false)
    }

    pub fn dispatch(&self, action: Action) -> Result<Snapshot, Refusal> {
        let snapshot = self.session.borrow_mut().dispatch(action)?;
        if snapshot.notices.link_problems.is_empty() {
            self.address.replace(snapshot.address.clone());
        }
        Ok(snapshot)
    }

    pub fn act(&mut self, action: Action) -> Outcome {
        self.dispatch(action).map(drop)
    }

    pub fn snapshot(&self) -> Snapshot {
        self.dispatch(Action::Refresh).unwrap()
    }

    pub fn take(&mut self, take: u8) -> Outcome {
        self.act(Action::Take(take))
    }

    pub fn reply(&mut self) -> Outcome {
        self.act(Action::Reply)
    }

    pub fn restart(&mut self) {
        self.act(Action::Restart).unwrap();
    }

    pub fn change_setting(&mut self, name: &str, value: &str) -> Outcome {
        self.act(Action::Change(format!("{name}={value}")))
    }

    pub fn replace(&mut self, replacement: Replacement, consent: Option<Loss>) -> Outcome {
        self.act(Action::Replace { replacement, consent })
    }

    pub fn forgetting(&self) -> Replacement {
        Replacement::Forget(vec![self.snapshot().memory_id.unwrap_or_default()])
    }

    pub fn forget_all(&mut self) -> Outcome {
        let ids = self.data().memories.into_iter().map(|memory| memory.id).collect();
        self.replace(Replacement::Forget(ids), None)
    }

    pub fn forget(&mut self) -> Outcome {
        self.replace(self.forgetting(), None)
    }

    /// Restores the state at this place in the history of the memory in use.
    pub fn restore(&mut self, place: usize) -> Outcome {
        let memory = self.data().memories.remove(0);
        self.replace(
            Replacement::Restore { state: memory.history[place].id, memory: memory.id },
            None,
        )
    }

    pub fn undo(&mut self) {
        let Snapshot { memory_id, undo, .. } = self.snapshot();
        let restore = Replacement::Restore { memory: memory_id.unwrap(), state: undo.unwrap().id };
        self.replace(restore, None).unwrap();
    }

    pub fn preview(&self, text: &str) -> Result<ExportPreview, Refusal> {
        read_export(&self.host, text, text.len() as u32)
    }

    pub fn importing(&self, text: &str) -> Result<Replacement, Refusal> {
        Ok(Replacement::Import(Box::new(self.preview(text)?.contents)))
    }

    pub fn import(&mut self, text: &str) -> Outcome {
        self.replace(self.importing(text)?, None)
    }

    pub fn start_practice(&self, teacher: &str, games: u32) -> PracticeRun {
        self.try_practice(teacher.parse().unwrap(), games).unwrap()
    }

    pub fn try_practice(&self, teacher: Teacher, games: u32) -> Result<PracticeRun, Refusal> {
        PracticeRun::new(self.session.borrow().practice_plan(teacher, &games.to_string())?)
    }

    pub fn keep_practice(&mut self, progress: PracticeProgress) -> Outcome {
        self.act(Action::KeepPractice(Box::new(progress.practised)))
    }

    pub fn notebook(&self) -> Vec<NotebookGame> {
        self.session.borrow().notebook()
    }

    pub fn training(&self) -> TrainingReport {
        self.session.borrow().training_report().unwrap()
    }

    pub fn challenges(&self) -> Vec<ChallengeReport> {
        self.session.borrow().challenges().0
    }

    pub fn progress_problem(&self) -> Option<StorageProblem> {
        self.session.borrow().challenges().1
    }

    pub fn data(&self) -> DataReport {
        self.session.borrow().data_report()
    }

    pub fn unreadable_text(&self, id: &str) -> Result<String, Refusal> {
        self.session.borrow().unreadable_text(id)
    }

    pub fn export(&self) -> Result<Export, Refusal> {
        self.session.borrow().export()
    }
}
