use super::{click, finish_work, opened, own_rooms, press, shown_rooms};
use crate::algorithms::listing::Language;
use crate::state::inbox::Import;
use crate::state::tools::mistakes::{MistakesAction, Page};
use crate::state::{Action, Setting, Settings, State, View};
use crate::text::link::LONGEST;

fn shared(state: &State) -> State {
    opened(&state.share(LONGEST).unwrap())
}

#[test]
fn share_carries_a_chapter_as_it_was_edited_and_stepped() {
    let mut state = opened("chapter=table&idea=2");
    click(&mut state, 1, 1);
    press(&mut state, "- 7 Enter ArrowRight");
    finish_work(&mut state);
    let other = shared(&state);
    assert_eq!(shown_rooms(&other)[4], -7);
    assert_eq!(other.workspace().stepper.wanted, state.workspace().stepper.wanted);
    assert_eq!(own_rooms(&other)[4], -10);
}

#[test]
fn share_carries_the_time_out_page_and_the_listing() {
    let mut state = opened("view=mistakes");
    state.apply(MistakesAction::Open(Page::NoAnswer));
    assert_eq!(shared(&state).home.mistakes.page, Page::NoAnswer);
    state.apply(Action::Go(View::Steps));
    state.apply(Action::Set(Setting::Language(Language::Java)));
    assert_eq!(shared(&state).shown_settings().language, Language::Java);
}

#[test]
fn a_faulty_or_cut_link_changes_nothing() {
    let mut links = vec!["grid=5&algorithm=nothing".to_owned(), "grid=5&hide=answer&room=1,1".into()];
    for scene in ["exercise=fill&level=hard&seed=123", "algorithm=memo&step=12", "hide=answer"] {
        let link = opened(&format!("grid=5,6&{scene}")).share(LONGEST).unwrap();
        links.extend((1..link.len()).map(|end| link[..end].to_owned()));
    }
    for link in links {
        let mut state = opened("grid=1,2&mistake=greedy");
        let before = state.share(LONGEST);
        state.apply(Action::Follow(link.clone()));
        assert!(state.error.is_some(), "{link}");
        assert_eq!(state.share(LONGEST), before, "{link}");
    }
}

#[test]
fn a_link_changes_neither_the_navigation_nor_the_stored_settings() {
    let mut state = opened("");
    state.apply(Import::Paste("https://example.org/#grid=1&embed=1&arrows=1&colour=need".into()));
    assert!(!state.embedded && state.shown_settings().arrows);
    state.apply(Action::Set(Setting::ColourByNeed(false)));
    assert!(state.shown_settings().arrows && !state.shown_settings().colour_by_need);
    assert_eq!(state.settings, Settings::default());
}
