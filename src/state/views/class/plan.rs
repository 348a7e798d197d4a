//! A ready class of 45 minutes, for students who can write loops and have met recursion.

use super::sequence::{Class, Scene};

const SCENES: [(&str, &str); 10] = [
    ("Guess: how little health can he start with? (5 min)", "grid=-3,2,-4;-2,-6,1;3,-5,-3&hide=answer"),
    ("Find the needs of a corridor together. (7 min)", "view=lesson&chapter=corridor"),
    ("Vote: which way should he go? (4 min)", "view=lesson&chapter=fork"),
    (
        "Call out each need before it appears. (5 min)",
        "grid=-2,-2,3;-5,-10,1;10,30,-5&view=steps&algorithm=table&step=0",
    ),
    ("Work in pairs: fill this table. (7 min)", "view=practice&exercise=fill&level=easy&seed=1"),
    ("Is there a simpler rule? (4 min)", "view=lesson&chapter=shortcuts"),
    (
        "Which rooms are worked out twice? (3 min)",
        "grid=-2,-2,3;-5,-10,1&view=steps&algorithm=recursion&step=0",
    ),
    ("Can we fill the table forwards? (4 min)", "view=lesson&chapter=forwards"),
    ("Choose each part, until the rule is correct. (4 min)", "view=lesson&chapter=order&idea=2"),
    ("Homework: write the solution. (2 min)", "view=lesson&chapter=write-table&idea=2"),
];

pub(super) fn ready_class() -> Class {
    let scenes = SCENES.map(|(caption, link)| Scene { caption: caption.into(), link: link.into() });
    Class { name: "Dynamic programming in 45 minutes".into(), scenes: scenes.into() }
}
