//! The views. Each has one purpose.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    #[default]
    Explore,
    Steps,
    Mistakes,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Explore, Self::Steps, Self::Mistakes];

    pub fn id(self) -> &'static str {
        ["explore", "steps", "mistakes"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Explore", "Steps", "My answer is wrong"][self as usize]
    }
}
