use super::{click, finish_work, opened, press, shown_rooms};
use crate::dungeon::Problem;
use crate::state::tools::exercise::{ExerciseAction, Task};
use crate::state::views::code::CodeAction;
use crate::state::views::course::{CourseAction, Sheet};
use crate::state::{Action, Board, State};
use crate::teaching::course::Spot;

fn spot(state: &State) -> String {
    state.course.lesson.spot.id()
}

#[test]
fn each_link_of_the_first_release_opens_the_idea_that_holds_its_work() {
    for (link, expected) in [
        ("rules&health=10&moves=RR", "rules.1"),
        ("try-it", "try-it.1"),
        ("shortcuts", "shortcuts.1"),
        ("shortcuts&mistake=richest&reply=-10", "shortcuts.3"),
        ("all-routes&algorithm=brute-force&step=3", "all-routes.2"),
        ("repeats&algorithm=recursion&step=5", "repeats.2"),
        ("repeats&algorithm=memo&step=5", "memo.2"),
        ("forwards&reply=1", "forwards.1"),
        ("state&rooms=-9,0,0;0,0,0;0,0,0&room=0,0", "state.2"),
        ("recurrence&filled=1,2", "recurrence.1"),
        ("order&rule=0000010", "order.1"),
        ("memory&rooms=-9,0,0;0,0,0;0,0,0", "table.2"),
        ("memory&algorithm=one-row&step=2", "memory.2"),
        ("interview&reply=7", "interview.1"),
        ("interview&rooms=1,2;3,4&algorithm=table&step=2&reply=1", "interview.2"),
    ] {
        let state = opened(&format!("view=lesson&chapter={link}"));
        assert_eq!(spot(&state), expected, "{link}");
        let scene = state.scene_for_address();
        let kept =
            link.split('&').skip(1).filter(|pair| scene.contains(pair) || state.course.lesson.is_done());
        assert!(kept.count() > 0 || !link.contains('&'), "{link} became {scene}");
    }
}

#[test]
fn typing_on_the_board_of_a_question_changes_no_room() {
    for each in Spot::all() {
        let Some(correct) = each.idea().ask.correct_reply() else { continue };
        let mut state = opened("");
        state.apply(CourseAction::Open(each));
        click(&mut state, 0, 0);
        press(&mut state, "7 Enter");
        assert_eq!(shown_rooms(&state), each.idea().dungeon.rooms());
        assert!(!state.progress.has_done(each));
        state.apply(CourseAction::Reply(correct));
        assert!(state.progress.has_done(each), "{}", each.id());
    }
}

#[test]
fn a_clicker_shows_every_idea_before_its_conclusion_and_goes_back_again() {
    let mut state = opened("chapter=rules");
    state.apply(Action::Present(true));
    let mut seen = Vec::new();
    while state.course.sheet != Some(Sheet::Ending) {
        if seen.last() != Some(&state.course.lesson.spot) {
            assert!(!state.course.lesson.is_concluded(), "{}", spot(&state));
            seen.push(state.course.lesson.spot);
        }
        assert!(press(&mut state, "PageDown"));
        finish_work(&mut state);
    }
    assert_eq!(seen, Spot::all().collect::<Vec<_>>());
    while press(&mut state, "PageUp") {
        finish_work(&mut state);
    }
    assert_eq!(spot(&state), "rules.1");
}

#[test]
fn a_wrong_guess_of_the_knight_tells_neither_the_answer_nor_the_route() {
    for (health, moves) in [(2, "ArrowRight"), (900, "ArrowDown"), (900, "ArrowRight")] {
        let mut state = opened("grid=-1,-736;-800,0&exercise=knight");
        state.apply(ExerciseAction::Number(health));
        press(&mut state, &format!("{moves} ArrowDown ArrowRight"));
        let shown = |state: &State| {
            let Some(Task::Knight(knight)) = state.workspace().task() else { panic!("not the knight") };
            (knight.remark(&state.workspace().document).contains("738"), state.scene(Board::Main).lines.len())
        };
        assert_eq!(shown(&state), (false, 1));
        state.apply(ExerciseAction::Hint);
        assert_eq!(shown(&state), (true, 2));
    }
}

#[test]
fn code_in_the_course_is_kept_for_each_idea_and_leaves_my_code_alone() {
    let mut state = opened("view=code");
    state.apply(CodeAction::Type("mine".into()));
    state.apply(Action::Follow("chapter=write-table&idea=2".into()));
    state.apply(CodeAction::Type("theirs".into()));
    state.apply(Action::Follow("chapter=write-table".into()));
    assert!(state.shown_code().unwrap().draft.text.contains("____"));
    state.apply(Action::Follow("chapter=write-table&idea=2".into()));
    assert_eq!((&*state.shown_code().unwrap().draft.text, &*state.code.draft.text), ("theirs", "mine"));
}

#[test]
fn a_link_names_the_problem() {
    let state = opened("grid=1,3;2,9&problem=min-path-sum");
    assert_eq!((state.code.draft.problem, shown_rooms(&state)), (Problem::MinPathSum, &[1, 3, 2, 9][..]));
    assert_eq!(state.scene_for_address(), "view=code&problem=min-path-sum");
    assert_eq!(spot(&opened("view=lesson&problem=unique-paths")), "unique-paths.1");
}
