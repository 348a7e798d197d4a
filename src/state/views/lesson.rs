//! The lesson view. A chapter has a workspace of its own, with one tool set up in it.

use crate::state::history::Change;
use crate::state::tools::exercise::fill::Fill;
use crate::state::tools::exercise::knight::Knight;
use crate::state::tools::exercise::{self, Exercise, Task};
use crate::state::tools::mistakes::{self, MistakesAction, Page};
use crate::state::tools::{explore, steps};
use crate::state::workspace::{Tool, ToolBookmark, Workspace};
use crate::teaching::lesson::{Activity, CHAPTERS, Chapter};
use crate::text::link::{grid_text, parse_grid};
use crate::text::number::parse_whole;
use crate::text::params::Params;
use crate::{Dungeon, Position};

pub(crate) struct Lesson {
    pub index: usize,
    /// The latest reply to the chapter's quiz.
    reply: Option<i64>,
    pub workspace: Workspace,
}

impl Lesson {
    pub fn new(bookmark: Bookmark) -> Self {
        let chapter = &CHAPTERS[bookmark.index];
        let dungeon = (chapter.dungeon)();
        let tool = match chapter.activity {
            Activity::Walk(health) => Tool::Exercise(Task::Knight(Knight::new(health))),
            Activity::Fill => Tool::Exercise(Task::Fill(Fill::new(dungeon.size()))),
            Activity::Edit => Tool::Explore,
            Activity::Mistakes(_) | Activity::Build(_) => Tool::Mistakes,
            Activity::Steps(_) => Tool::Steps,
        };
        let mut workspace = Workspace::new(dungeon, tool);
        workspace.mistakes.is_in_lesson = true;
        if let Some(rooms) = bookmark.rooms {
            workspace.document.edit(Change::Whole(rooms));
        }
        workspace.open(bookmark.tool);
        Self { index: bookmark.index, reply: bookmark.reply, workspace }
    }

    pub fn chapter(&self) -> &'static Chapter {
        &CHAPTERS[self.index]
    }

    pub fn reply(&mut self, reply: i64) {
        self.reply = Some(reply);
        // The quiz, its hint and its explanation are about the last one.
        if let Activity::Mistakes([.., last]) = self.chapter().activity {
            self.workspace
                .mistakes
                .apply(MistakesAction::Open(Page::Mistake(last)), &self.workspace.document);
        }
    }

    /// `None` until the chapter's quiz has had a reply.
    pub fn is_reply_right(&self) -> Option<bool> {
        let quiz = self.chapter().quiz.as_ref()?;
        Some(self.reply? == (quiz.answer)(self.workspace.document.dungeon()))
    }

    pub fn is_done(&self) -> bool {
        let Workspace { document, stepper, mistakes, .. } = &self.workspace;
        let chapter = self.chapter();
        if chapter.quiz.is_some() {
            return self.is_reply_right() == Some(true);
        }
        match chapter.activity {
            Activity::Walk(_) | Activity::Fill => self.workspace.is_solved(),
            Activity::Edit => {
                !document.is_staging()
                    && document.dungeon().room(Position::START) != (chapter.dungeon)().room(Position::START)
            }
            Activity::Steps(algorithms) => {
                algorithms.last() == Some(&stepper.algorithm) && stepper.is_at_end()
            }
            Activity::Build(_) | Activity::Mistakes(_) => mistakes.counterexample.is_none(),
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        let rooms = self.workspace.document.dungeon();
        Bookmark {
            index: self.index,
            rooms: (*rooms != (self.chapter().dungeon)()).then(|| rooms.clone()),
            tool: self.workspace.bookmark(),
            reply: self.reply,
        }
    }
}

/// What a link says of the lesson.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bookmark {
    pub index: usize,
    /// The chapter's dungeon, if it was edited.
    rooms: Option<Dungeon>,
    tool: ToolBookmark,
    reply: Option<i64>,
}

impl Bookmark {
    /// A chapter as it begins. An index past the end gives the last one.
    pub fn start_of(index: usize) -> Self {
        let index = index.min(CHAPTERS.len() - 1);
        let showing = |page| ToolBookmark::Mistakes(mistakes::Bookmark { claimed: None, page });
        let tool = match CHAPTERS[index].activity {
            Activity::Walk(_) | Activity::Fill => ToolBookmark::Exercise(exercise::Bookmark::Untouched),
            Activity::Edit => ToolBookmark::Explore(explore::Bookmark::default()),
            Activity::Mistakes(mistakes) => showing(Page::Mistake(mistakes[0])),
            Activity::Build(rule) => showing(Page::Builder(rule)),
            Activity::Steps(algorithms) => {
                ToolBookmark::Steps(steps::Bookmark { algorithm: algorithms[0], step: 0 })
            }
        };
        Self { index, rooms: None, tool, reply: None }
    }

    pub fn parse(params: &Params) -> Result<Self, String> {
        let index =
            params.parsed("chapter", |id| CHAPTERS.iter().position(|chapter| chapter.id == id))?.unwrap_or(0);
        let chapter = &CHAPTERS[index];
        let showing = |page| {
            let bookmark = mistakes::Bookmark::parse(params, page)?;
            Ok::<_, String>(ToolBookmark::Mistakes(mistakes::Bookmark { claimed: None, ..bookmark }))
        };
        let tool = match chapter.activity {
            Activity::Walk(_) => ToolBookmark::Exercise(exercise::Bookmark::parse(params, Exercise::Knight)?),
            Activity::Fill => ToolBookmark::Exercise(exercise::Bookmark::parse(params, Exercise::Fill)?),
            Activity::Edit => {
                let room = explore::Bookmark::parse(params)?.room;
                ToolBookmark::Explore(explore::Bookmark { room, ..explore::Bookmark::default() })
            }
            Activity::Mistakes(mistakes) => showing(Page::Mistake(mistakes[0]))?,
            Activity::Build(rule) => showing(Page::Builder(rule))?,
            Activity::Steps(algorithms) => {
                ToolBookmark::Steps(steps::Bookmark::parse(params, algorithms[0])?)
            }
        };
        let can_edit = matches!(chapter.activity, Activity::Edit | Activity::Steps(_));
        let fits = |rooms: &Dungeon| can_edit && rooms.size() == (chapter.dungeon)().size();
        Ok(Self {
            index,
            rooms: params.parsed("rooms", |text| parse_grid(text).ok().filter(fits))?,
            tool,
            reply: params.parsed("reply", |text| parse_whole(text).ok())?,
        })
    }

    pub fn write(&self, params: &mut Params) {
        params.add("chapter", CHAPTERS[self.index].id);
        params.add_some("rooms", self.rooms.as_ref().map(grid_text));
        if self.tool != Self::start_of(self.index).tool {
            self.tool.write(params);
        }
        params.add_some("reply", self.reply);
    }
}
