//! A folder of students' solutions: the progress, the groups of failures, and the table.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::folders;
use crate::checking::Mark;
use crate::late::late;
use crate::picture::Scene;
use crate::shell;
use crate::state::views::homework::report::{self, Group, dungeon_text};
use crate::state::views::homework::{File, Homework, HomeworkAction};
use crate::state::{Action, DraftAction};
use crate::text::words::{bytes, count};
use crate::ui::widgets::{button, paragraph, status, thumbnail};
use crate::ui::{Store, transfer};

const GROUPS_SHOWN: usize = 6;
const NAMES_SHOWN: usize = 4;
/// A larger dungeon is named by its size in the table.
const MOST_ROOMS_WRITTEN: usize = 16;

late!(
    "07",
    pub(in crate::ui) fn view(store: &Store, homework: &Homework) -> Html {
        loaded_view(store, homework)
    }
);

fn loaded_view(store: &Store, homework: &Homework) -> Html {
    let files = &homework.files;
    let results = (!files.is_empty()).then(|| {
        html! {
            <>
                { progress(store, homework) }
                <div class="stack">{ super::behind_curtain(store, || groups(store, files)) }</div>
                <div class="stack">{ super::behind_curtain(store, || table(store, homework)) }</div>
            </>
        }
    });
    let download = store.callback(|store, _| {
        let text = report::csv(&store.state().homework.files);
        transfer::download_text(store, "homework.csv", &text);
    });
    html! {
        <main class="course-sheet homework" key="homework">
            <h2 class="title" tabindex="-1">{ "Check homework" }</h2>
            { paragraph("", "Drop a folder of solutions on this page. Python, JavaScript, TypeScript and C++ are checked. The files stay on your computer.") }
            <div class="row">
                { chooser(store, "Choose a folder…", true) }
                { chooser(store, "Choose files…", false) }
                <span class="row" hidden={files.is_empty()}>
                    { button("", "Download as CSV", download) }
                    { button("quiet", "Clear the table", store.on(HomeworkAction::Clear)) }
                </span>
            </div>
            <div class="stack">{ results }</div>
        </main>
    }
}

fn chooser(store: &Store, label: &'static str, is_for_folders: bool) -> Html {
    let onchange = store.callback(|store, event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files() {
            shell::open_homework(store, folders::chosen(&files));
        }
        // So that the same folder can be chosen again.
        input.set_value("");
    });
    html! {
        <label class="file">
            { label }
            <input type="file" multiple=true webkitdirectory={is_for_folders} {onchange} />
        </label>
    }
}

fn progress(store: &Store, homework: &Homework) -> Html {
    let marks: Vec<_> = homework.files.iter().filter_map(|file| file.mark.as_ref()).collect();
    let (done, total) = (marks.len(), homework.files.len());
    let passed = marks.iter().filter(|mark| mark.has_passed).count();
    let summary = format!("{done} of {} done. {passed} passed.", count(total, "file"));
    let control = match (&homework.running, homework.download()) {
        (Some(_), _) => button("", "Stop", store.on(HomeworkAction::Stop)),
        _ if homework.can_resume() => button("primary", "Go on", store.on(HomeworkAction::Resume)),
        (None, Some((waiting, size))) => {
            let label = format!("Download C++ ({}) and check {}", bytes(size), count(waiting, "file"));
            button("primary", &label, store.on(HomeworkAction::Download))
        }
        _ if done < total => {
            paragraph("hint", "The page was reloaded. To check the other files, choose them again.")
        }
        _ => Html::default(),
    };
    html! {
        <div
            class="course-progress"
            data-focus-group="true"
            aria-busy={homework.running.is_some().then_some("true")}
        >
            <progress aria-label="Files checked" max={total.to_string()} value={done.to_string()} />
            { status(&summary) }
            <div>{ control }</div>
        </div>
    }
}

fn groups(store: &Store, files: &[File]) -> Html {
    let groups = report::groups(files);
    let cards = groups.iter().take(GROUPS_SHOWN).map(|group| group_card(store, group));
    html! {
        <section hidden={groups.is_empty()}>
            <h3>{ "The commonest failures" }</h3>
            <ul class="failures">{ for cards }</ul>
        </section>
    }
}

fn group_card(store: &Store, group: &Group) -> Html {
    let picture = group.example.dungeon.as_ref().map(|dungeon| thumbnail(&Scene::new(dungeon), 110.0));
    let more = if group.names.len() > NAMES_SHOWN { ", …" } else { "" };
    let names = group.names[..group.names.len().min(NAMES_SHOWN)].join(", ");
    let open =
        group.link().map(|link| button("link", "Open it on the board", store.on(Action::Follow(link))));
    html! {
        <li>
            <div>{ picture }</div>
            <div>
                <h4>{ group.title() }</h4>
                { paragraph("hint", &format!("{}: {names}{more}", count(group.names.len(), "file"))) }
                { open }
            </div>
        </li>
    }
}

fn table(store: &Store, homework: &Homework) -> Html {
    let rows = homework.files.iter().map(|file| {
        let is_running = homework.running.as_ref().is_some_and(|(_, name)| *name == file.name);
        row(store, file, is_running)
    });
    let headings = ["File", "Verdict", "Smallest failing dungeon", "Cause"];
    html! {
        <div class="table-frame" tabindex="0" role="group" aria-label="Results">
            <table>
                <thead>
                    <tr>{ for headings.map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr>
                </thead>
                <tbody>{ for rows }</tbody>
            </table>
        </div>
    }
}

fn verdict_class(mark: &Mark) -> Option<&'static str> {
    if mark.has_passed { Some("passed") } else { mark.dungeon.is_some().then_some("caught") }
}

fn row(store: &Store, file: &File, is_running: bool) -> Html {
    let name = match file.source.clone() {
        Some(source) => {
            let open = store.callback(move |store, _| store.send(DraftAction::Begin(source.to_string())));
            button("link", &file.name, open)
        }
        None => file.name.clone().into(),
    };
    let verdict = match &file.mark {
        Some(mark) => html! {
            <details>
                <summary class={verdict_class(mark)}>{ &mark.verdict }</summary>
                { &mark.message }
            </details>
        },
        None => if is_running { "Checking…" } else { "Not checked" }.into(),
    };
    let dungeon = file.mark.as_ref().and_then(|mark| {
        let dungeon = mark.dungeon.as_ref()?;
        Some(if dungeon.rooms().len() <= MOST_ROOMS_WRITTEN {
            dungeon_text(mark)
        } else {
            dungeon.size().to_string()
        })
    });
    html! {
        <tr key={file.name.clone()}>
            <th scope="row">{ name }</th>
            <td>{ verdict }</td>
            <td><code>{ dungeon }</code></td>
            <td>{ file.mark.as_ref().and_then(|mark| mark.cause.clone()) }</td>
        </tr>
    }
}
