//! The app's state. Only [`State::apply`] changes it.

mod action;
mod derived;
mod document;
pub(crate) mod editor;
pub(crate) mod explore;
pub(crate) mod export;
mod history;
pub(crate) mod import;
mod input;
mod lesson;
mod links;
pub(crate) mod mistakes;
mod notice;
pub(crate) mod practice;
mod progress;
mod settings;
mod shelved;
mod shortcuts;
pub(crate) mod steps;
pub(crate) mod teach;
mod view;
pub(crate) mod walk;
pub(crate) mod why;

pub(crate) use action::{Action, Panel};
pub(crate) use document::Document;
pub(crate) use history::Travel;
pub(crate) use input::{Input, Key};
pub(crate) use notice::Notice;
pub(crate) use settings::{Settings, Theme};
pub(crate) use shelved::Shelved;

use crate::dungeon::random::Recipe;
use crate::text::params::Params;
use crate::text::write::Format;
use crate::{Dungeon, Position};
use editor::Editor;
use export::Export;
use import::Inbox;
use lesson::Lesson;
use mistakes::Inquiry;
use practice::Practice;
pub(crate) use progress::Progress;
use steps::Stepper;
use teach::{Reveal, Worksheets};
pub(crate) use view::View;
use why::Why;

/// How many rooms' worth of long work is done before the page gets a turn.
const SLICE: usize = 100_000;

pub(crate) struct State {
    /// What is on the board.
    pub document: Document,
    /// The user's own dungeon, while a chapter or an exercise has the board.
    parked: Option<Document>,
    pub view: View,
    pub editor: Editor,
    pub why: Why,
    pub stepper: Stepper,
    pub inquiry: Inquiry,
    pub practice: Practice,
    pub lesson: Lesson,
    pub progress: Progress,
    /// `None` unless the answer is being hidden.
    pub reveal: Option<Reveal>,
    pub presenting: bool,
    pub embedded: bool,
    pub worksheets: Worksheets,
    /// The view has long work left, and wants [`Action::Work`].
    pub busy: bool,
    pub settings: Settings,
    pub panel: Option<Panel>,
    pub lit: Option<Position>,
    pub error: Option<String>,
    pub notices: Vec<Notice>,
    pub inbox: Inbox,
    pub export: Export,
    /// The latest first.
    pub shelf: Vec<Shelved>,
}

impl State {
    pub fn new(dungeon: Dungeon) -> Self {
        Self {
            document: Document::new(dungeon),
            view: View::default(),
            editor: Editor::default(),
            stepper: Stepper::default(),
            why: Why::default(),
            inquiry: Inquiry::default(),
            parked: None,
            practice: Practice::default(),
            lesson: Lesson::default(),
            progress: Progress::default(),
            reveal: None,
            presenting: false,
            embedded: false,
            worksheets: Worksheets::default(),
            busy: false,
            settings: Settings::default(),
            panel: None,
            lit: None,
            error: None,
            notices: Vec::new(),
            inbox: Inbox::default(),
            export: Export::Rooms(Format::Json),
            shelf: Vec::new(),
        }
    }

    pub fn apply(&mut self, action: Action) {
        if action.moves_on() {
            (self.panel, self.error) = (None, None);
            self.notices.retain(|notice| notice.stays);
        }
        if let Err(message) = self.reduce(action) {
            self.error = Some(message);
        }
        self.busy = !self.work();
    }

    fn reduce(&mut self, action: Action) -> Result<(), String> {
        match action {
            Action::Edit(edit) => {
                // A drag can paint or draw a route, but not both.
                if matches!((&edit, &self.why), (editor::Edit::SetBrush(_), Why::OwnRoute(_))) {
                    self.why = Why::Nothing;
                }
                self.editor.apply(edit, &mut self.document)?;
            }
            Action::Travel(travel) => {
                self.editor.settle(&mut self.document);
                if let Some(area) = self.document.travel(travel).filter(|_| self.editor.active) {
                    self.editor.select(area);
                }
                self.editor.keep_inside(&self.document);
            }
            Action::Open(dungeon, recipe) => self.open(dungeon, recipe),
            Action::Generate(recipe) => self.open(recipe.generate(), Some(recipe)),
            Action::Follow(fragment) => self.follow(&fragment)?,
            Action::SetScene(fragment) => self.set_scene(&Params::parse(&fragment))?,
            Action::Go(view) => self.go(view),
            Action::Step(step) => {
                if let steps::Step::ToRoom(at) = step {
                    self.editor.apply(editor::Edit::Select(at), &mut self.document)?;
                }
                self.stepper.apply(step, &self.document);
            }
            Action::Ask(ask) => self.why.apply(ask, &self.document),
            Action::Inquire(inquire) => {
                if self.tools() != View::Mistakes || matches!(inquire, mistakes::Inquire::Claim(_)) {
                    self.go(View::Mistakes);
                }
                self.inquiry.apply(inquire, &self.document);
            }
            Action::Practise(setup) => self.practise(setup),
            Action::Play(play) => self.play(play),
            Action::Chapter(index) => self.open_chapter(index),
            Action::Reply(reply) => self.reply(reply),
            Action::Recall(progress) => self.progress = progress,
            Action::Reveal(reveal) => (self.reveal, self.why) = (reveal, Why::Nothing),
            Action::Present(presenting) => self.presenting = presenting,
            Action::MakeSheets(sheets) => self.worksheets = sheets,
            Action::Work => {}
            Action::Begin => self.parked.as_mut().unwrap_or(&mut self.document).forget_history(),
            Action::Import(import) => self.import(import)?,
            Action::Shelve(shelf) => self.shelf = shelf,
            Action::ChooseExport(export) => self.export = export,
            Action::Notify(notice) => self.notify(notice),
            Action::Light(at) => self.lit = at,
            Action::Set(settings) => self.settings = settings,
            Action::Show(panel) => self.panel = panel,
            Action::Fail(message) => return Err(message),
            Action::DismissError => self.error = None,
            Action::DismissNotice(index) => {
                _ = (index < self.notices.len()).then(|| self.notices.remove(index));
            }
        }
        Ok(())
    }

    fn open(&mut self, dungeon: Dungeon, recipe: Option<Recipe>) {
        if self.parked.is_some() || self.view == View::Worksheets {
            self.switch_to(if self.view == View::Practice { View::Practice } else { View::Explore });
        }
        self.editor.settle(&mut self.document);
        self.document.open(dungeon, recipe);
        (self.editor, self.lit) = (Editor::default(), None);
        self.inbox.waiting = None;
        // What was revealed was another dungeon's answer.
        self.reveal = self.reveal.map(|_| Reveal::Nothing);
    }

    /// The action that lights a room, unless it is lit already.
    pub fn light(&self, at: Option<Position>) -> Option<Action> {
        (at != self.lit).then_some(Action::Light(at))
    }

    /// Whether rooms are selected on a board that edits them.
    pub fn is_editing(&self) -> bool {
        self.editor.active && self.view == View::Explore
    }
}
