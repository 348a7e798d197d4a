//! The views. Each has one purpose.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    #[default]
    Explore,
    Steps,
}

impl View {
    pub const ALL: [Self; 2] = [Self::Explore, Self::Steps];

    pub fn id(self) -> &'static str {
        ["explore", "steps"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Explore", "Steps"][self as usize]
    }
}
