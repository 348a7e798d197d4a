//! My code: the editor, the verdict, and the dungeon that it is about.

mod editor;
mod hints;
mod line;
mod round_trip;
mod stage;
mod verdict;

use strum::VariantArray;
use yew::prelude::*;

use super::Store;
use super::widgets::{button, dropdown, file_button, item, menu, paragraph, status};
use crate::browser::one_file;
use crate::checking::runner::{Progress, Runtime};
use crate::checking::{MAX_SOURCE_BYTES, Verdict, runs_in_page};
use crate::dungeon::Problem;
use crate::late::late;
use crate::source::Language;
use crate::state::link::Place;
use crate::state::tools::mistakes::{self, Page};
use crate::state::views::code::{Code, CodeAction, Status};
use crate::state::{Action, Dialog, DraftAction, Menu, Reveal, View, Workspace};
use crate::text::words::{bytes, number};

/// A solution with one fault in it.
const EXAMPLE: &str = include_str!("example.py");

/// What the course puts around the editor.
pub(super) struct Surroundings {
    pub key: String,
    pub bar: Html,
    /// In place of the editor's own.
    pub tools: Html,
    /// Above the verdict.
    pub brief: Html,
    /// Below it.
    pub outcome: Html,
}

late!(
    "05",
    pub(super) fn view(store: &Store, code: &Code, workspace: &Workspace) -> Html {
        surrounded(store, code, workspace, None)
    }
);

pub(super) fn surrounded(
    store: &Store,
    code: &Code,
    workspace: &Workspace,
    course: Option<Surroundings>,
) -> Html {
    let (key, lead) = match &code.status {
        Status::Unchecked if course.is_some() => ("unchecked", Html::default()),
        Status::Unchecked => ("unchecked", welcome(store, code)),
        Status::Asking { bytes } => ("asking", asking(store, code.submission.language, *bytes)),
        Status::Running(_, progress) => ("running", running(code.submission.language, *progress)),
        Status::Stopped => ("stopped", titled("The check was stopped", "Press Check to start it again.")),
        Status::Halted(reason) => ("halted", titled("Your code was not checked", reason)),
        Status::Away(trip, problem) => ("away", round_trip::view(store, trip, problem.as_deref())),
        Status::Judged(judgement) => ("judged", verdict::summary(store, code, judgement)),
    };
    let details = code.judgement().map(|judgement| match code.shown_hint() {
        Some(hint) => super::teach::behind_curtain(store, || hints::view(store, code, hint, workspace)),
        None => verdict::details(store, code, judgement),
    });
    let picker = code.judgement().and_then(|judgement| hints::picker(store, code, judgement));
    let without_code = Action::Visit(Place::Mistakes(mistakes::Bookmark { claimed: None, page: Page::List }));
    let class = classes!(
        "view",
        "my-code",
        course.is_some().then_some("in-course"),
        needs_no_board(code).then_some("boardless")
    );
    let has_other_ways =
        course.is_none() && code.shown_hint().is_none() && code.draft.problem == Problem::Dungeon;
    let Surroundings { key: page, bar, tools, brief, outcome } = course.unwrap_or_else(|| Surroundings {
        key: "code".into(),
        bar: Html::default(),
        tools: tools(store, code),
        brief: Html::default(),
        outcome: Html::default(),
    });
    html! {
        <main {class} key={page}>
            <div class="view-frame">{ bar }</div>
            <div class="view-frame">{ brief }</div>
            <section class="source" aria-label="Your code">
                { tools }
                { editor::view(store) }
                <div class="view-frame">
                    { code.tracer().filter(|_| store.state().shows(Reveal::Table)).map(line::variables) }
                </div>
                { footer(store, code) }
            </section>
            <div class="findings">
                <section class="lead" aria-live="polite" aria-busy={(key == "running").then_some("true")}>
                    <div {key} class="stack">{ lead }</div>
                    <div class="view-frame">{ picker }</div>
                    <div class="view-frame">{ outcome }</div>
                </section>
                { stage::view(store, code, workspace) }
                <section class="details">
                    <div class="stack" data-focus-group="true">{ details }</div>
                    <div class="row elsewhere" hidden={!has_other_ways}>
                        { button("link", "Explain a wrong number", store.on(without_code.clone())) }
                        { button("link", "Common mistakes", store.on(without_code)) }
                    </div>
                </section>
            </div>
        </main>
    }
}

/// A dungeon beside these would seem to be what they are about.
fn needs_no_board(code: &Code) -> bool {
    match &code.status {
        Status::Away(..) => true,
        Status::Judged(judgement) => {
            matches!(judgement.verdict, Verdict::Stateful(_) | Verdict::Refused(_) | Verdict::Unusable(_))
                && code.is_current()
        }
        _ => false,
    }
}

fn tools(store: &Store, code: &Code) -> Html {
    let submission = &code.submission;
    let languages = Language::VARIANTS
        .iter()
        .map(|&language| (language.name().into(), CodeAction::ChooseLanguage(language).into()));
    let language = Language::VARIANTS.iter().position(|&language| language == submission.language);
    let picker =
        (!code.is_blank()).then(|| dropdown(store, "Language", languages.collect(), language.unwrap_or(0)));
    let entries = (submission.entries.len() > 1).then(|| {
        let chosen = submission.entry(code.draft.entry.as_deref());
        let options = submission
            .entries
            .iter()
            .map(|entry| (format!("Test {}", entry.name()), CodeAction::ChooseEntry(entry.name()).into()));
        let index = submission.entries.iter().position(|entry| Some(entry) == chosen);
        dropdown(store, "The function to test", options.collect(), index.unwrap_or(0))
    });
    let problems =
        Problem::VARIANTS.iter().filter(|&&problem| problem != code.draft.problem).map(|&problem| {
            item(store, &format!("Check it as {}", problem.name()), CodeAction::ChooseProblem(problem))
        });
    let items = || {
        html! {
            <>
                { item(store, "Start with an empty editor", DraftAction::Begin(String::new())) }
                { file_button(store, "file item", "Open a file…") }
                if !store.state().embedded { { item(store, "Earlier code…", Dialog::Drafts) } }
                { item(store, "Check a folder of homework…", Action::Go(View::Homework)) }
                { item(store, "Copy a set of tests…", Dialog::TestSet) }
                { for problems.clone() }
                if one_file::home().is_none() {
                    <a class="licences" href="licences.txt" target="_blank">
                        { "Licences of the editor and the runtimes" }
                    </a>
                }
            </>
        }
    };
    html! {
        <div class="toolbar">
            { menu(store, "Code", Menu::Code, items) }
            <div class="toolbar-end row"><span>{ entries }</span><span>{ picker }</span></div>
        </div>
    }
}

/// Check becomes Stop in the same button, so that the focus stays on it.
fn footer(store: &Store, code: &Code) -> Html {
    let language = code.submission.language;
    let note = match code.runtime() {
        _ if code.draft.is_too_long() => {
            format!(
                "This code is over the limit of {} KB, so it is not saved or checked.",
                MAX_SOURCE_BYTES / 1024
            )
        }
        _ if code.is_blank() => String::new(),
        _ if !runs_in_page(language) => "This language runs on your computer, not in this page.".into(),
        Some(Runtime::ToDownload { bytes: size }) => {
            format!("The first check downloads {} ({}).", language.name(), bytes(size))
        }
        Some(Runtime::LeftOut) => format!("This one-file copy leaves {} out.", language.name()),
        Some(Runtime::Stored) | None => "Your code stays in this browser.".into(),
    };
    let (label, action) = match code.status {
        Status::Running(..) => ("Stop", CodeAction::Stop),
        _ => ("Check", CodeAction::Check),
    };
    html! {
        <div class="source-footer">
            <button type="button" class="primary" title="Ctrl+Enter checks" onclick={store.on(action)}>
                { label }
            </button>
            { paragraph("hint", &note) }
        </div>
    }
}

fn titled(title: &str, text: &str) -> Html {
    html! { <><h2 class="title">{ title }</h2>{ paragraph("", text) }</> }
}

fn welcome(store: &Store, code: &Code) -> Html {
    let text = "Paste or type your solution, and press Check. If it is wrong, you will see a small dungeon on which it fails.";
    let title = match code.draft.problem {
        Problem::Dungeon => "Check your own code".into(),
        problem => format!("Check your code for {}", problem.name()),
    };
    let example = (code.is_blank() && code.draft.problem == Problem::Dungeon)
        .then(|| button("", "Try an example with a bug", store.on(DraftAction::Begin(EXAMPLE.into()))));
    html! { <>{ titled(&title, text) }<div>{ example }</div></> }
}

fn asking(store: &Store, language: Language, size: u64) -> Html {
    let text = format!(
        "To run {} in this page, your browser must download a compiler of {}. It is downloaded once, and then it works offline.",
        language.name(),
        bytes(size)
    );
    let agree = button(
        "primary",
        &format!("Download {} and check", bytes(size)),
        store.on(CodeAction::DownloadAndCheck),
    );
    html! { <>{ titled("A large download is needed", &text) }<div>{ agree }</div></> }
}

fn running(language: Language, progress: Progress) -> Html {
    let language = language.name();
    let (text, part) = match progress {
        Progress::Loading { loaded, total } if loaded < total => (
            format!("Downloading {language}: {} of {}.", bytes(loaded), bytes(total)),
            Some(loaded as f64 / total as f64),
        ),
        Progress::Loading { .. } => (format!("Starting {language}."), None),
        Progress::Starting | Progress::Comparing | Progress::Mending { .. } => {
            ("Reading your code.".into(), None)
        }
        Progress::Testing { done, total } => (
            format!("It is correct on {} of {} dungeons so far.", number(done as i64), number(total as i64)),
            Some(done as f64 / total as f64),
        ),
        Progress::Shrinking => ("It failed on a dungeon. Now we are looking for a smaller one.".into(), None),
    };
    html! { <><h2 class="title">{ "Checking…" }</h2>{ status(&text) }{ progress_bar("Checking", part) }</> }
}

fn progress_bar(label: &'static str, part: Option<f64>) -> Html {
    html! {
        <progress
            key={part.is_some().to_string()}
            aria-label={label}
            value={part.map(|part| part.to_string())}
        />
    }
}
