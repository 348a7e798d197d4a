//! Menus and dialogs. One is open at a time.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Menu(Menu),
    Dialog(Dialog),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Menu {
    Dungeon,
    Shape,
    Display,
    Algorithm,
    Code,
    Teach,
    Class,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Gallery,
    Random,
    Size,
    Keys,
    Import,
    Export,
    Recent,
    Drafts,
    Share,
    Costs,
    TestSet,
    Embed,
    AddScene,
}
