//! The app's state. Only [`State::apply`] and [`State::receive`] change it.

mod action;
mod coding;
mod controls;
mod curtain;
mod document;
mod drafts;
pub(crate) mod editor;
pub(crate) mod effect;
mod event;
pub(crate) mod export;
mod exporting;
mod field;
mod history;
mod import;
pub(crate) mod inbox;
mod input;
pub(crate) mod link;
mod navigation;
mod notice;
mod panel;
mod presenting;
mod progress;
mod reveal;
mod saved;
mod settings;
mod sharing;
#[cfg(test)]
mod tests;
pub(crate) mod text_export;
pub(crate) mod tools;
pub(crate) mod views;
mod workspace;

pub(crate) use action::{Action, DraftAction, SavedAction};
pub(crate) use controls::Board;
pub(crate) use curtain::Solved;
pub(crate) use document::Document;
pub(crate) use event::Event;
pub(crate) use field::Typing;
pub(crate) use history::Travel;
pub(crate) use input::{Input, Key};
pub(crate) use navigation::Page;
pub(crate) use notice::Notice;
pub(crate) use panel::{Dialog, Menu, Panel};
pub(crate) use progress::Progress;
pub(crate) use reveal::Reveal;
pub(crate) use saved::Arrival;
pub(crate) use settings::{Setting, Settings, Theme};
pub(crate) use views::View;
pub(crate) use workspace::{ToolAction, Workspace, WorkspaceId};

use crate::Dungeon;
use crate::checking::Draft;
use crate::dungeon::random::Recipe;
use crate::late::Loaded;
use crate::saving::{SavedDraft, Saving, Shelved};
use crate::text::stored::Unreadable;
use crate::text::write::Format;
use editor::Edit;
use effect::{Effect, Effects};
use export::Export;
use exporting::Exporting;
use inbox::Inbox;
use saved::Opening;
use settings::Look;
use tools::why::Why;
use views::class::Classes;
use views::code::{Code, Gate, Loading};
use views::course::Course;
use views::homework::{Homework, HomeworkAction};
use views::practice::Practice;
use views::slides::Slides;
use views::worksheets::Worksheets;
use workspace::Tool;

pub(crate) struct State {
    /// The user's own dungeon. No other is saved or put in the address bar.
    pub home: Workspace,
    pub view: View,
    pub code: Code,
    pub code_gate: Gate,
    pub course: Course,
    pub practice: Practice,
    pub worksheets: Worksheets,
    pub slides: Slides,
    pub classes: Classes,
    pub homework: Homework,
    pub progress: Progress,
    /// As they are stored. See also [`State::shown_settings`].
    pub settings: Settings,
    /// What the latest link asked for.
    look: Look,
    /// `None` unless the answer is being hidden.
    pub reveal: Option<Reveal>,
    pub presenting: bool,
    /// Settled as the page starts.
    pub embedded: bool,
    /// The view that an embedded page began with. It has no navigation that leads back there.
    pub embedded_view: Option<View>,
    /// The view has long work left, and wants [`Event::Work`].
    pub busy: bool,
    pub panel: Option<Panel>,
    pub error: Option<String>,
    pub notices: Vec<Notice>,
    pub inbox: Inbox,
    pub export: Export,
    pub exporting: Option<Exporting>,
    /// The latest first.
    pub shelf: Vec<Shelved>,
    /// The same for code.
    pub drafts: Vec<(SavedDraft, Result<Draft, Unreadable>)>,
    /// The code that this tab had, until the first dungeon is in place.
    tabs_draft: Option<SavedDraft>,
    /// The same for its work in Practice.
    tabs_practice: Option<String>,
    /// `None` in an embedded page.
    saving: Option<Saving>,
    opening: Option<Opening>,
    effects: Effects,
}

impl State {
    pub fn new(dungeon: Dungeon) -> Self {
        Self {
            home: Workspace::new(dungeon, Tool::Explore),
            view: View::Explore,
            code: Code::default(),
            code_gate: Gate::default(),
            course: Course::default(),
            practice: Practice::default(),
            worksheets: Worksheets::default(),
            slides: Slides::default(),
            classes: Classes::default(),
            homework: Homework::default(),
            progress: Progress::default(),
            settings: Settings::default(),
            look: Look::default(),
            reveal: None,
            presenting: false,
            embedded: false,
            embedded_view: None,
            busy: false,
            panel: None,
            error: None,
            notices: Vec::new(),
            inbox: Inbox::default(),
            export: Export::Rooms(Format::Json),
            exporting: None,
            shelf: Vec::new(),
            drafts: Vec::new(),
            tabs_draft: None,
            tabs_practice: None,
            saving: None,
            opening: None,
            effects: Effects::default(),
        }
    }

    pub fn embedded(dungeon: Dungeon) -> Self {
        Self { embedded: true, ..Self::new(dungeon) }
    }

    /// Does what the user asked for.
    pub fn apply(&mut self, action: impl Into<Action>) {
        let action = action.into();
        if action.moves_on() {
            self.stop_opening();
            self.panel = None;
            self.error = None;
            self.notices.retain(|notice| notice.stays && !notice.offers(&action));
        }
        if let Err(message) = self.reduce(action) {
            self.error = Some(message);
        }
        self.work();
        self.save();
    }

    /// Takes in what happened in the background.
    pub fn receive(&mut self, event: Event) {
        match event {
            Event::Started => {
                self.home.document.forget_history();
                self.embedded_view = self.embedded.then_some(self.view);
                self.return_to_tabs_draft();
                self.return_to_tabs_practice();
            }
            Event::Work => {}
            Event::StepTick => self.workspace_mut().stepper.tick(),
            Event::TraceTick => self.tick_tracer(),
            Event::WalkTick => {
                let workspace = self.workspace_mut();
                workspace.explore.why.tick(&workspace.document);
            }
            Event::FileRead(ticket, text) => self.take_file(ticket, text),
            Event::TextRead(ticket, outcome) => self.take_readings(ticket, outcome),
            Event::ExportProgress(ticket, percent) => self.take_export_progress(ticket, percent),
            Event::ExportEnded(ticket, has_arrived) => self.end_export(ticket, has_arrived),
            Event::LateLoadEnded => {
                self.code_gate.loading = Loading::Ended;
                if Loaded::now().is_none() && self.homework.running.is_some() {
                    self.homework.stop(&mut self.effects);
                    self.error = Some(
                        "The code checker could not be downloaded. Check your connection, and go on.".into(),
                    );
                }
            }
            Event::CodeProgress(ticket, progress) => self.take_code_progress(ticket, progress),
            Event::CodeFinding(ticket, finding) => self.take_finding(ticket, *finding),
            Event::ShareRefused => {
                self.offer_dialog(Dialog::Share, "The browser did not allow copying the link.");
            }
            Event::StoreReplied(ticket, reply) => self.with_saving(|saving, _| saving.hear(ticket, reply)),
            Event::NoteStored(note, text) => self.take_stored(note, &text),
            Event::AddressChanged(fragment) => self.with_saving(|saving, _| saving.note_address(&fragment)),
            Event::PageHidden => self.hide_page(),
            Event::PageShown => self.with_saving(|saving, _| saving.show()),
            Event::Notify(notice) => self.notify(notice),
            Event::Fail(message) => self.error = Some(message),
        }
        self.take_news();
        self.work();
        self.save();
    }

    /// What the shell is to do, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.take()
    }

    /// The user's settings, with what the latest link asked for over them.
    pub fn shown_settings(&self) -> Settings {
        self.settings.with(self.look)
    }

    pub fn dialog(&self) -> Option<Dialog> {
        match self.panel {
            Some(Panel::Dialog(dialog)) => Some(dialog),
            Some(Panel::Menu(_)) | None => None,
        }
    }

    fn reduce(&mut self, action: Action) -> Result<(), String> {
        match action {
            Action::Tool(action) => self.use_tool(action)?,
            Action::Travel(travel) => self.travel(travel),
            Action::Go(view) => self.go(view),
            Action::Visit(place) => self.visit(place),
            Action::Return(bookmark) => self.return_to(bookmark),
            Action::Follow(fragment) => self.follow(&fragment)?,
            Action::Course(action) => self.use_course(action),
            Action::Class(action) => self.use_class(action)?,
            Action::Homework(action) => {
                if let Some(removal) = self.homework.apply(action, &mut self.effects)? {
                    let restore = Action::Homework(HomeworkAction::Restore(removal.files));
                    self.notify(Notice::new(removal.message).offering(removal.offer, restore));
                }
                self.go(View::Homework);
            }
            Action::Practise(setup) => self.practise(setup),
            Action::DeclineLesson => self.progress.welcomed = true,
            Action::ResetProgress => {
                let undo = Action::UndoReset(self.progress.reset());
                self.course = Course::default();
                self.notify(
                    Notice::lasting("Your progress in Practice and Learn was reset.")
                        .offering("Undo the reset", undo),
                );
            }
            Action::UndoReset(earlier) => self.progress.restore(&earlier),
            Action::Reveal(reveal) => self.reveal = reveal,
            Action::Present(presenting) => self.present(presenting),
            Action::Open(dungeon, recipe) => self.open(dungeon, recipe),
            Action::Generate(recipe) => self.open(recipe.generate(), Some(recipe)),
            Action::Saved(action) => self.use_saved(action),
            Action::Code(action) => self.use_code(action),
            Action::Draft(action) => self.use_drafts(action)?,
            Action::Import(import) => self.import(import)?,
            Action::ChooseExport(export) => self.export = export,
            Action::ExportText(export, destination) => self.export_text(export, destination),
            Action::StopExporting => self.stop_exporting(),
            Action::Set(setting) => self.settings.choose(setting, &mut self.look),
            Action::Show(panel) => self.show(panel)?,
            Action::DismissError => self.error = None,
            Action::DismissNotice(index) => {
                if index < self.notices.len() {
                    self.notices.remove(index);
                }
            }
        }
        Ok(())
    }

    fn use_tool(&mut self, action: ToolAction) -> Result<(), String> {
        let was_solved = self.workspace().is_solved();
        if let Some(slip) = self.workspace_mut().apply(action)? {
            self.progress.note_slip(slip);
        }
        if self.view == View::Practice && !was_solved && !self.presenting && self.workspace().is_solved() {
            self.progress.note_finished(self.practice.setup.exercise);
        }
        Ok(())
    }

    fn open(&mut self, dungeon: Dungeon, recipe: Option<Recipe>) {
        self.stop_reading();
        self.open_at_home(dungeon, recipe);
        self.show_home();
    }

    fn show(&mut self, panel: Option<Panel>) -> Result<(), String> {
        self.panel = panel;
        match self.dialog() {
            Some(Dialog::Recent) => self.with_saving(|saving, _| saving.list()),
            Some(Dialog::Drafts) => self.with_saving(|saving, _| saving.list_drafts()),
            _ => {}
        }
        // This menu acts on the selected rooms, so they must be seen.
        if panel == Some(Panel::Menu(Menu::Shape)) && self.workspace().selection().is_none() {
            self.use_tool(ToolAction::Edit(Edit::Select(self.workspace().editor.cursor)))?;
        }
        Ok(())
    }

    fn notify(&mut self, notice: Notice) {
        self.notices.retain(|earlier| earlier.stays && *earlier != notice);
        self.notices.push(notice);
    }

    fn work(&mut self) {
        // Each of the questions gives the answer away.
        if !self.shows(Reveal::Table) {
            self.workspace_mut().explore.why = Why::Nothing;
        }
        self.busy = !self.workspace_mut().work();
        self.busy |= !self.work_on_code();
        self.homework.work(&mut self.effects);
        // What a presenter shows is not their own progress.
        if self.view == View::Lesson && !self.presenting {
            self.course.record(&mut self.progress);
        }
    }
}
