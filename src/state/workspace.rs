//! A dungeon with its editor and tools. The user's own dungeon has one, and so has each chapter and
//! each exercise, so nothing that is done in one can reach another.

use std::sync::atomic::{AtomicU32, Ordering};

use super::document::Document;
use super::editor::{self, Edit, Editor, Opening};
use super::history::Travel;
use super::input::{Input, Key};
use super::settings::Settings;
use super::tools::exercise::{self, ExerciseAction, Task};
use super::tools::explore::{self, Explore};
use super::tools::mistakes::{self, Mistakes, MistakesAction};
use super::tools::steps::{self, StepAction, Stepper};
use super::tools::walk::WalkAction;
use super::tools::why::{Question, Why};
use crate::dungeon::Area;
use crate::picture::{Mark, Scene};
use crate::teaching::slips::Slip;
use crate::text::params::Params;
use crate::{Dungeon, Position};

/// Tells workspaces apart, so that a late reply finds its own or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WorkspaceId(u32);

/// The tool that has the board.
pub(crate) enum Tool {
    /// The workspace is not on screen.
    None,
    Explore,
    Steps,
    Mistakes,
    Exercise(Task),
}

/// What the user does in the workspace that is on screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ToolAction {
    Edit(Edit),
    Ask(Question),
    /// Draws on the user's own route.
    Walk(WalkAction),
    /// Lights a room on the board and the chart.
    Light(Option<Position>),
    Step(StepAction),
    Mistakes(MistakesAction),
    Exercise(ExerciseAction),
}

/// What a link says of a workspace's tool.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ToolBookmark {
    Explore(explore::Bookmark),
    Steps(steps::Bookmark),
    Mistakes(mistakes::Bookmark),
    Exercise(exercise::Bookmark),
}

impl ToolBookmark {
    pub fn write(&self, params: &mut Params) {
        match self {
            Self::Explore(bookmark) => bookmark.write(params),
            Self::Steps(bookmark) => bookmark.write(params),
            Self::Mistakes(bookmark) => bookmark.write(params),
            Self::Exercise(bookmark) => bookmark.write(params),
        }
    }
}

pub(crate) struct Workspace {
    pub id: WorkspaceId,
    pub document: Document,
    pub editor: Editor,
    pub tool: Tool,
    pub explore: Explore,
    pub stepper: Stepper,
    pub mistakes: Mistakes,
}

impl Workspace {
    pub fn new(dungeon: Dungeon, tool: Tool) -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        Self {
            id: WorkspaceId(MADE.fetch_add(1, Ordering::Relaxed)),
            document: Document::new(dungeon),
            editor: Editor::default(),
            tool,
            explore: Explore::default(),
            stepper: Stepper::default(),
            mistakes: Mistakes::default(),
        }
    }

    pub fn task(&self) -> Option<&Task> {
        match &self.tool {
            Tool::Exercise(task) => Some(task),
            _ => None,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.task().is_some_and(|task| task.is_solved(&self.document))
    }

    /// Ends any typing or painting, keeping what is good of it.
    pub(super) fn settle(&mut self) {
        self.editor.settle(&mut self.document);
    }

    /// Ends what is under way and frees large tables, as the workspace leaves the screen.
    pub(super) fn rest(&mut self) {
        self.settle();
        self.editor.brush = None;
        self.editor.problem = None;
        self.explore = Explore::default();
        self.stepper.rest();
        self.mistakes.rest();
    }

    /// Returns the slip that the learner made, if any.
    pub(super) fn apply(&mut self, action: ToolAction) -> Result<Option<Slip>, String> {
        match (action, &mut self.tool) {
            (ToolAction::Edit(edit), Tool::Explore | Tool::Steps) => {
                // The board edits rooms or draws a route, but not both.
                if self.explore.is_drawing_a_route() {
                    self.explore.why = Why::Nothing;
                }
                // A finger that lit a room on the chart never leaves it.
                self.explore.lit = None;
                self.editor.apply(edit, &mut self.document)?;
            }
            (ToolAction::Ask(question), Tool::Explore) => {
                self.settle();
                self.explore.why = Why::new(question);
            }
            (ToolAction::Walk(action), Tool::Explore) => {
                if let Why::OwnRoute(walk) = &mut self.explore.why {
                    walk.apply(action, self.document.dungeon());
                    self.explore.lit = None;
                }
            }
            (ToolAction::Light(at), Tool::Explore | Tool::Steps) => self.explore.lit = at,
            (ToolAction::Step(action), Tool::Steps) => {
                self.settle();
                self.stepper.apply(action, &self.document);
            }
            (ToolAction::Mistakes(action), Tool::Mistakes) => self.mistakes.apply(action, &self.document),
            (ToolAction::Exercise(action), Tool::Exercise(task)) => {
                return Ok(task.apply(action, &self.document));
            }
            // The action was for a tool that has since left the board.
            _ => {}
        }
        Ok(None)
    }

    pub(super) fn travel(&mut self, travel: Travel) {
        self.settle();
        if let Some(area) = self.document.travel(travel)
            && self.editor.active
        {
            self.editor.select(area);
        }
        self.editor.keep_inside(&self.document);
    }

    /// Brings what the tool derives from the dungeon a slice closer to date, and says whether it is there.
    pub(super) fn work(&mut self) -> bool {
        match self.tool {
            Tool::Explore => self.explore.why.work(&self.document),
            Tool::Steps => self.stepper.work(&self.document),
            Tool::Mistakes => self.mistakes.work(&self.document),
            Tool::None | Tool::Exercise(_) => true,
        }
    }

    /// The rooms that are seen to be selected.
    pub fn selection(&self) -> Option<Area> {
        let is_editing = matches!(self.tool, Tool::Explore) && !self.explore.is_drawing_a_route();
        (is_editing && self.editor.active).then(|| self.editor.selection())
    }

    /// Where one pasted number goes.
    pub(super) fn place_for_a_number(&self) -> Option<Area> {
        match self.tool {
            Tool::Steps => self.stepper.current_room().map(Area::room),
            _ => self.selection(),
        }
    }

    pub(super) fn scene(&self, settings: Settings) -> Scene<'_> {
        let document = &self.document;
        match &self.tool {
            Tool::None => Scene::new(document.dungeon()),
            Tool::Explore => self.explore.scene(document, &self.editor, settings),
            Tool::Steps => {
                let mut scene = self.stepper.scene(document);
                if let Some(at) = self.explore.lit.filter(|&at| document.size().contains(at)) {
                    // Under the other marks, so that the current room stays the current one.
                    scene.marks.insert(0, (at, Mark::Lit));
                }
                explore::with_draft(&self.editor, scene)
            }
            Tool::Mistakes => self.mistakes.right_scene(document, explore::solved(document, settings)),
            Tool::Exercise(task) => task.scene(document),
        }
    }

    /// What input on the board means.
    pub(super) fn controls(&self, input: Input) -> Option<ToolAction> {
        match &self.tool {
            Tool::None | Tool::Mistakes => None,
            Tool::Explore => match input {
                Input::Hover(at) => self.light(at.filter(|&at| self.is_on_a_route(at))),
                input if self.explore.is_drawing_a_route() => {
                    WalkAction::from_input(&input).map(ToolAction::Walk)
                }
                input => self.edit_for(input),
            },
            Tool::Steps => match input {
                Input::Hover(at) => self.light(at.filter(|_| self.stepper.tree().is_some())),
                Input::Press { at, .. } | Input::Tap(at) => Some(ToolAction::Step(StepAction::ToRoom(at))),
                Input::Key(key) if self.editor.draft.is_none() => {
                    let opening = match (key.name.as_str(), key.character()) {
                        ("Enter" | "F2", _) => Opening::Amend,
                        (_, Some(typed @ ('0'..='9' | '-' | '+'))) => Opening::Typed(typed),
                        _ => return None,
                    };
                    Some(ToolAction::Edit(Edit::Open(self.stepper.current_room()?, opening)))
                }
                Input::Key(_) | Input::Type(_) | Input::Leave | Input::Interrupt | Input::DoubleClick(_) => {
                    self.edit_for(input)
                }
                _ => None,
            },
            Tool::Exercise(task) => task.controls(input, &self.document).map(ToolAction::Exercise),
        }
    }

    fn is_on_a_route(&self, at: Position) -> bool {
        let is_on_own = matches!(&self.explore.why, Why::OwnRoute(walk) if walk.route(self.document.dungeon(), 0).stop_at(at).is_some());
        is_on_own || self.document.route().stop_at(at).is_some()
    }

    fn edit_for(&self, input: Input) -> Option<ToolAction> {
        editor::controls(&self.editor, self.document.size(), input).map(ToolAction::Edit)
    }

    /// The tool's keys that work wherever the focus is.
    pub(super) fn shortcut(&self, key: &Key) -> Option<ToolAction> {
        let is_walking = match &self.tool {
            Tool::Steps => return steps::shortcut(key).map(ToolAction::Step),
            Tool::Explore => self.explore.is_drawing_a_route(),
            Tool::Exercise(task) => matches!(task, Task::Knight(_)),
            Tool::None | Tool::Mistakes => false,
        };
        if is_walking { self.controls(Input::Key(key.clone())) } else { None }
    }

    /// The action that lights a room, unless it is lit already.
    pub fn light(&self, at: Option<Position>) -> Option<ToolAction> {
        (at != self.explore.lit).then_some(ToolAction::Light(at))
    }

    pub(super) fn bookmark(&self) -> ToolBookmark {
        match &self.tool {
            Tool::None | Tool::Explore => ToolBookmark::Explore(self.explore.bookmark(&self.editor)),
            Tool::Steps => ToolBookmark::Steps(self.stepper.bookmark()),
            Tool::Mistakes => ToolBookmark::Mistakes(self.mistakes.bookmark()),
            Tool::Exercise(task) => ToolBookmark::Exercise(task.bookmark()),
        }
    }

    pub(super) fn open(&mut self, bookmark: ToolBookmark) {
        match bookmark {
            ToolBookmark::Explore(bookmark) => self.explore.open(bookmark, &self.document, &mut self.editor),
            ToolBookmark::Steps(bookmark) => self.stepper.open(bookmark),
            ToolBookmark::Mistakes(bookmark) => self.mistakes.open(bookmark, &self.document),
            ToolBookmark::Exercise(bookmark) => {
                if let Tool::Exercise(task) = &mut self.tool {
                    task.open(bookmark, &self.document);
                }
            }
        }
    }
}
