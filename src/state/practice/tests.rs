use proptest::prelude::*;

use super::{Exercise, Play, Setup, Task, scene};
use crate::dungeon::random::Level;
use crate::state::walk::Stride;
use crate::state::{Action, State, View};
use crate::teaching::questions::Question;
use crate::teaching::slips::Slip;
use crate::testing::{brute_force, check, dungeons, dungeons_within};
use crate::{Dungeon, Move, Position, Route, solve};

fn practising(dungeon: &Dungeon, exercise: Exercise) -> State {
    let mut state = State::new(dungeon.clone());
    state.apply(Action::Practise(Setup { exercise, fresh: None }));
    state
}

#[test]
fn any_valid_order_of_filling_is_accepted_and_no_other() {
    check((dungeons(4), prop::collection::vec(any::<usize>(), 16)), |(dungeon, picks)| {
        let (size, solution, mut state) =
            (dungeon.size(), solve(&dungeon), practising(&dungeon, Exercise::Fill));
        let mut left: Vec<Position> = size.area().positions().collect();
        let enter = |state: &mut State, at| {
            [Play::Pick(at), Play::Type(Some(solution.need(at).to_string())), Play::Enter]
                .map(|play| state.apply(Action::Play(play)))
        };
        for pick in &picks[..size.rooms()] {
            assert!(left.iter().all(|&at| scene(&state).figure(at).is_none()));
            let ready: Vec<Position> = left
                .iter()
                .copied()
                .filter(|&at| size.neighbours(at).all(|next| !left.contains(&next)))
                .collect();
            enter(&mut state, ready[pick % ready.len()]);
            left.retain(|&at| at != ready[pick % ready.len()]);
        }
        assert!(state.practice.is_solved(&state.document) && state.progress.slips == [0; 7]);
        state.apply(Action::Play(Play::Again));
        enter(&mut state, Position::START);
        assert_eq!(state.progress.slips[Slip::OutOfOrder as usize], u32::from(size.rooms() > 1));
    });
}

#[test]
fn a_walk_wins_exactly_if_it_needs_no_more_than_the_answer() {
    check((dungeons_within(4, vec![1, 3]), any::<u8>()), |(dungeon, turns)| {
        let (answer, mut state) = (brute_force(&dungeon), practising(&dungeon, Exercise::Knight));
        let route = Route::walk(&dungeon, answer, |at| {
            let goes_right = at.row + 1 == dungeon.rows()
                || (at.col + 1 < dungeon.columns() && turns >> at.depth() & 1 == 0);
            Some(if goes_right { Move::Right } else { Move::Down })
        });
        state.apply(Action::Play(Play::Number(answer)));
        route.moves().for_each(|direction| state.apply(Action::Play(Play::Stride(Stride::Go(direction)))));
        assert_eq!(
            state.practice.is_solved(&state.document),
            route.stops().iter().all(|stop| stop.health > 0)
        );
    });
}

#[test]
fn any_ready_room_is_a_right_prediction() {
    check(dungeons(4), |dungeon| {
        let size = dungeon.size();
        for picked in size.area().positions() {
            let mut state = practising(&dungeon, Exercise::Predict);
            let is_filled = |at| scene(&state).figure(at).is_some();
            let is_ready = !is_filled(picked) && size.neighbours(picked).all(is_filled);
            state.apply(Action::Play(Play::Pick(picked)));
            let Some(Task::Predict(predict)) = state.practice.task() else { panic!() };
            assert!(
                matches!(predict.question(), Some(Question::NextRoom(_))) && (predict.right == 1) == is_ready
            );
        }
    });
}

#[test]
fn an_exercise_waits_through_other_views_until_its_dungeon_changes() {
    for fresh in [None, Some((Level::Easy, 3))] {
        let mut state = State::new(Dungeon::literal(&[&[-1, -2]]));
        state.apply(Action::Practise(Setup { exercise: Exercise::Fill, fresh }));
        let last = state.document.size().last();
        let need = state.document.solution().need(last);
        for play in [Play::Type(Some(need.to_string())), Play::Enter] {
            state.apply(Action::Play(play));
        }
        for away in [View::Mistakes, View::Lesson, View::Practice] {
            state.apply(Action::Go(away));
            state.apply(Action::Go(View::Practice));
            assert_eq!(scene(&state).figure(last), Some(need.into()), "{away:?}");
        }
        state.apply(Action::Open(Dungeon::literal(&[&[-3, -4]]), None));
        assert_eq!(scene(&state).figure(Position::new(0, 1)), None);
    }
}

#[test]
fn the_knight_cannot_start_dead() {
    let mut state = practising(&Dungeon::literal(&[&[5]]), Exercise::Knight);
    state.apply(Action::Play(Play::Number(0)));
    let Some(Task::Knight(knight)) = state.practice.task() else { panic!("not the knight") };
    assert!(knight.health.is_none() && knight.remark(&state.document).contains("at least 1"));
}
