//! What can be called to get a learner's answer.

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    Function(Function),
    /// The whole source, which reads standard input.
    Program,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Function {
    /// The class of a method, or the JavaScript object that holds it. An inner class is `Main.Solution`.
    pub(crate) owner: Option<String>,
    /// `default` for a function that is exported without a name.
    pub(crate) name: String,
    /// Whether it is a method that needs no instance.
    pub(crate) is_static: bool,
    /// Those that must be given, in order.
    pub(crate) parameters: Vec<Parameter>,
    /// The line of its name, from 1.
    pub(crate) line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parameter {
    pub(crate) role: Role,
    /// As written, such as `vector<vector<int>>& d`.
    pub(crate) declaration: String,
}

/// What a parameter is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Grid,
    Rows,
    Columns,
    /// An array with the number of columns for each row, as in C.
    RowLengths,
}

impl Entry {
    /// Such as `Solution.calculateMinimumHP`, `min_points`, or `main` for the program.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Function(Function { owner: Some(owner), name, .. }) => format!("{owner}.{name}"),
            Self::Function(function) => function.name.clone(),
            Self::Program => "main".to_owned(),
        }
    }

    /// Whether this is its name, with or without the owner.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name() == name || matches!(self, Self::Function(function) if function.name == name)
    }
}
