use proptest::prelude::*;

use super::count::Count;
use super::listing::Language;
use super::{ALGORITHMS, Algorithm, Facts, Frame, Run, by_id};
use crate::dungeon::Size;
use crate::dungeon::gallery::CLASSIC;
use crate::picture::Scene;
use crate::testing::{check, dungeons};
use crate::{Dungeon, minimum_health};

/// In tiny slices, so that stopping and going on is tested too.
fn finished(algorithm: &Algorithm, dungeon: &Dungeon) -> Box<dyn Run> {
    let mut run = (algorithm.start)(dungeon);
    while !run.work(dungeon, 7) {}
    run
}

/// All that the user sees at a step.
fn at_step(run: &mut dyn Run, dungeon: &Dungeon, step: u64) -> (Frame, Vec<(String, bool)>) {
    while !run.seek(dungeon, step, 7) {}
    let mut scene = Scene::new(dungeon);
    run.show(&mut scene);
    (
        run.frame(dungeon),
        dungeon.size().area().positions().map(|at| (scene.describe(at), scene.is_faded(at))).collect(),
    )
}

#[test]
fn all_agree_with_the_solver_and_count_as_the_closed_forms_say() {
    check(dungeons(6), |dungeon| {
        let answer = minimum_health(&dungeon).into();
        for algorithm in ALGORITHMS {
            let run = finished(algorithm, &dungeon);
            let cost = (algorithm.cost)(Facts::of(&dungeon, answer));
            let answer_step = run.phases().iter().find(|phase| phase.0.ends_with("answer")).unwrap().1;
            assert_eq!(
                (run.result(), Count::Exact(answer_step), run.memory()),
                (Some(answer), cost.steps, cost.memory),
                "{}",
                algorithm.id
            );
        }
    });
}

#[test]
fn seeking_gives_what_stepping_does_in_either_direction() {
    check((dungeons(3), prop::collection::vec(any::<u64>(), 6)), |(dungeon, jumps)| {
        for algorithm in ALGORITHMS {
            let mut run = finished(algorithm, &dungeon);
            let stepped: Vec<_> = (0..=run.steps()).map(|step| at_step(&mut *run, &dungeon, step)).collect();
            let jumps = jumps.iter().map(|jump| jump % stepped.len() as u64);
            for step in (0..=run.steps()).rev().chain(jumps) {
                assert_eq!(
                    at_step(&mut *run, &dungeon, step),
                    stepped[step as usize],
                    "{} at {step}",
                    algorithm.id
                );
            }
        }
    });
}

#[test]
fn a_room_leads_to_the_step_that_fills_it() {
    check(dungeons(4), |dungeon| {
        for algorithm in ALGORITHMS {
            let mut run = finished(algorithm, &dungeon);
            for at in dungeon.size().area().positions() {
                let Some(step) = run.step_filling(&dungeon, at) else {
                    assert!(algorithm.id == "binary-search" && run.steps() == 1);
                    continue;
                };
                let frame = at_step(&mut *run, &dungeon, step).0;
                assert!(
                    frame.written == Some(at) || frame.lines[1].route.stop_at(at).is_some(),
                    "{}",
                    algorithm.id
                );
            }
        }
    });
}

#[test]
fn every_step_lights_a_line_in_every_language() {
    let dungeon = CLASSIC.dungeon();
    for algorithm in ALGORITHMS {
        let mut run = finished(algorithm, &dungeon);
        for step in 0..=run.steps() {
            let tag = at_step(&mut *run, &dungeon, step).0.tag;
            for language in Language::ALL {
                assert!(
                    algorithm.lines(language).any(|line| line.1 == tag),
                    "{} {language:?} {tag}",
                    algorithm.id
                );
                assert!(!algorithm.code(language).contains('@'));
            }
        }
    }
}

/// Links hold step numbers, so what each one means is fixed.
#[test]
fn released_step_numbers_keep_their_meaning() {
    let dungeon = Dungeon::literal(&[&[-1, 0, 0], &[0, 0, -1]]);
    for line in include_str!("../../tests/fixtures/steps-v1.txt").lines() {
        let (id, expected) = line.split_once(": ").unwrap();
        let mut run = finished(by_id(id).unwrap(), &dungeon);
        let name = |frame: Frame| {
            frame.written.map_or(frame.tag.into(), |at| format!("{}@{}{}", frame.tag, at.row, at.col))
        };
        let steps: Vec<String> =
            (0..=run.steps()).map(|step| name(at_step(&mut *run, &dungeon, step).0)).collect();
        assert_eq!(steps.join(" "), expected);
    }
}

#[test]
fn the_exponential_ones_stop_on_a_large_dungeon() {
    let dungeon = Dungeon::from_fn(Size::new(200, 200), |_| -1);
    for algorithm in ALGORITHMS.iter().filter(|algorithm| algorithm.exponential) {
        let mut run = finished(algorithm, &dungeon);
        let last = run.steps();
        assert!(run.result().is_none() && !at_step(&mut *run, &dungeon, last).0.sentence.is_empty());
    }
}

#[test]
fn routes_are_counted_exactly_or_in_scientific_form() {
    let routes = |side| Count::routes(Size::new(side, side)).to_string().replace('\u{a0}', " ");
    assert_eq!([3, 21, 200, 2000].map(routes), ["6", "137,846,528,820", "2.58 × 10¹¹⁸", "4.16 × 10¹²⁰¹"]);
}
