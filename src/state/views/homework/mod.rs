//! A folder of students' solutions, checked one after another.

mod file;
pub(crate) mod report;

use std::rc::Rc;

pub(crate) use file::File;

use crate::checking::{Finding, Job, Mark};
use crate::state::effect::{Effects, Ticket};
use crate::text::link::{grid_text, parse_grid};
use crate::text::params::Params;
use crate::text::stored::new_record;
use crate::text::words::count;

pub(crate) const MOST_FILES: usize = 1_000;
/// A larger failing dungeon is not kept. Its message gives its size.
const MOST_ROOMS: usize = 600;
const LONGEST_MESSAGE: usize = 400;

/// A file's name, with its text or why that could not be read.
pub(crate) type HandedIn = (String, Result<Rc<str>, String>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HomeworkAction {
    /// They join the table. A file of the same name is checked again.
    Add(Vec<HandedIn>),
    Stop,
    Resume,
    /// The teacher has agreed to a large download.
    Download,
    Clear,
    /// Brings back rows that were cleared or replaced. They join those that are there.
    Restore(Vec<File>),
}

/// Results that were taken off the table.
pub(in crate::state) struct Removal {
    pub message: String,
    /// The label of the button that brings them back.
    pub offer: &'static str,
    pub files: Vec<File>,
}

#[derive(Default)]
pub(crate) struct Homework {
    /// In the order of their names.
    pub files: Vec<File>,
    /// The check under way, and its file's name.
    pub running: Option<(Ticket, String)>,
    is_stopped: bool,
    may_download: bool,
    /// Since it was last handed to saving.
    pub(in crate::state) has_changed: bool,
}

impl Homework {
    pub fn can_resume(&self) -> bool {
        self.is_stopped && self.files.iter().any(File::is_waiting)
    }

    /// How many files wait for a runtime, and its size.
    pub fn download(&self) -> Option<(usize, u64)> {
        let sizes: Vec<u64> = self.files.iter().filter_map(|file| file.download).collect();
        Some((sizes.len(), *sizes.first()?))
    }

    pub(in crate::state) fn apply(
        &mut self,
        action: HomeworkAction,
        effects: &mut Effects,
    ) -> Result<Option<Removal>, String> {
        self.has_changed = true;
        match action {
            HomeworkAction::Add(files) => {
                let files = self.add(files, effects)?;
                let message =
                    format!("New files of the same name replaced {}.", count(files.len(), "earlier result"));
                return Ok((!files.is_empty()).then_some(Removal { message, offer: "Keep both", files }));
            }
            HomeworkAction::Stop => self.stop(effects),
            HomeworkAction::Resume => self.is_stopped = false,
            HomeworkAction::Download => {
                self.may_download = true;
                self.is_stopped = false;
                for file in &mut self.files {
                    file.download = None;
                }
            }
            HomeworkAction::Clear => {
                self.stop(effects);
                let files = std::mem::take(&mut self.files);
                return Ok(Some(Removal { message: "The table was cleared.".into(), offer: "Undo", files }));
            }
            HomeworkAction::Restore(files) => {
                for file in files {
                    self.insert(file);
                }
            }
        }
        Ok(None)
    }

    /// Two students' files may have the same name, so the later one gets a number.
    fn insert(&mut self, mut file: File) {
        let (name, mut copies) = (file.name.clone(), 1);
        while self.files.iter().any(|other| other.name == file.name) {
            copies += 1;
            file.name = format!("{copies}/{name}");
        }
        let place = self.files.partition_point(|other| other.name < file.name);
        self.files.insert(place, file);
    }

    /// Gives the results that were replaced.
    fn add(&mut self, files: Vec<HandedIn>, effects: &mut Effects) -> Result<Vec<File>, String> {
        let is_replaced = |name: &str| files.iter().any(|(new, _)| new == name);
        let kept = self.files.iter().filter(|file| !is_replaced(&file.name)).count();
        if files.is_empty() {
            return Err("That folder has no files to check.".into());
        } else if kept + files.len() > MOST_FILES {
            return Err(format!(
                "The table can hold {MOST_FILES} files. Choose a smaller folder, or clear the table first."
            ));
        }
        self.stop(effects);
        self.is_stopped = false;
        let mut replaced: Vec<File> = self.files.extract_if(.., |file| is_replaced(&file.name)).collect();
        replaced.retain(|file| file.mark.is_some());
        for (name, text) in files {
            let mark = text.as_ref().err().map(Mark::not_run);
            self.insert(File { name, source: text.ok(), mark, download: None });
        }
        Ok(replaced)
    }

    pub(in crate::state) fn stop(&mut self, effects: &mut Effects) {
        self.is_stopped = true;
        if let Some((ticket, _)) = self.running.take() {
            effects.cancel(ticket);
        }
    }

    /// Starts the next file, if none is running.
    pub(in crate::state) fn work(&mut self, effects: &mut Effects) {
        if self.running.is_none()
            && !self.is_stopped
            && let Some(File { name, source: Some(source), .. }) =
                self.files.iter().find(|file| file.is_waiting())
        {
            let job =
                Job::Mark { name: name.clone(), source: source.clone(), may_download: self.may_download };
            self.running = Some((effects.start(job), name.clone()));
        }
    }

    pub(in crate::state) fn waits_for(&self, ticket: Ticket) -> bool {
        self.running.as_ref().is_some_and(|(own, _)| *own == ticket)
    }

    pub(in crate::state) fn take(&mut self, finding: Finding) {
        let name = self.running.take().map(|(_, name)| name);
        let Some(file) = self.files.iter_mut().find(|file| Some(&file.name) == name.as_ref()) else { return };
        match finding {
            Finding::NeedsDownload { bytes } => file.download = Some(bytes),
            Finding::Marked(mut mark) => {
                mark.dungeon = mark.dungeon.filter(|dungeon| dungeon.rooms().len() <= MOST_ROOMS);
                mark.message = mark.message.chars().take(LONGEST_MESSAGE).collect();
                file.mark = Some(mark);
                self.has_changed = true;
            }
            _ => {}
        }
    }

    pub(in crate::state) fn record(&self) -> Params {
        let mut record = new_record();
        for file in &self.files {
            record.add("file", &file.name);
            let Some(mark) = &file.mark else { continue };
            record.add("verdict", &mark.verdict);
            record.add_if(mark.has_passed, "passed", 1);
            record.add("message", &mark.message);
            record.add_some("grid", mark.dungeon.as_ref().map(grid_text));
            record.add_some("result", mark.result.as_ref());
            record.add_some("cause", mark.cause.as_ref());
            record.add_some("mistake", mark.mistake.as_ref());
        }
        record
    }

    pub(in crate::state) fn from_record(record: &Params) -> Self {
        let mut files: Vec<File> = Vec::new();
        for (name, value) in record.pairs() {
            let value = value.clone();
            match (name.as_str(), files.last_mut().map(|file| &mut file.mark)) {
                ("file", _) => files.push(File { name: value, source: None, mark: None, download: None }),
                ("verdict", Some(mark)) => *mark = Some(Mark { verdict: value, ..Mark::default() }),
                ("passed", Some(Some(mark))) => mark.has_passed = true,
                ("message", Some(Some(mark))) => mark.message = value,
                ("grid", Some(Some(mark))) => mark.dungeon = parse_grid(&value).ok(),
                ("result", Some(Some(mark))) => mark.result = Some(value),
                ("cause", Some(Some(mark))) => mark.cause = Some(value),
                ("mistake", Some(Some(mark))) => mark.mistake = Some(value),
                _ => {}
            }
        }
        Self { files, ..Self::default() }
    }
}
