//! A learner's Java, made into one file with the tests.

use crate::source::{Function, Language, Role, TokenKind, tokens};

const TESTS: &str = include_str!("templates/tests.java.txt");
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*;";
/// It comes first, since `java Main.java` runs the first class.
const MAIN: &str =
    "public class Main { public static void main(String[] a) throws Exception { DungeonTests.run(); } }";

/// Their code, and the template of the tests that follow it.
pub(super) fn parts(source: &str, function: &Function) -> (String, String) {
    let (imports, code) = without_clashes(source);
    let code = match function.owner {
        Some(_) => code,
        None => format!("class Solution {{ {code}\n}}"),
    };
    let roles: String = function.parameters.iter().map(|parameter| letter(parameter.role)).collect();
    let owner: Vec<&str> = function.owner.as_deref().unwrap_or("Solution").split('.').map(renamed).collect();
    let tests = TESTS
        .replace("@OWNER@", &owner.join("."))
        .replace("@METHOD@", &function.name)
        .replace("@ROLES@", &roles);
    (format!("{IMPORTS} {imports}{MAIN} {code}\n"), tests)
}

fn letter(role: Role) -> char {
    match role {
        Role::Grid => 'g',
        Role::Rows => 'r',
        Role::Columns => 'c',
        Role::RowLengths => 'l',
    }
}

fn renamed(name: &str) -> &str {
    if name == "Main" { "YourMain" } else { name }
}

/// Takes out the imports and the package, makes no class public, and renames a class called `Main`.
fn without_clashes(source: &str) -> (String, String) {
    let (mut imports, mut code) = (String::new(), String::new());
    let (mut copied, mut depth, mut heading) = (0, 0, None);
    let tokens = tokens(source, Language::Java);
    for (index, token) in tokens.iter().enumerate() {
        let declares_a_type = || {
            let mut rest = tokens[index..].iter().take_while(|token| !matches!(token.text, "(" | "{" | ";"));
            rest.any(|token| matches!(token.text, "class" | "interface" | "enum" | "record"))
        };
        if depth == 0 && matches!(token.text, "import" | "package") {
            heading = Some(token);
        }
        let replacement = match token.text {
            _ if heading.is_some() => "",
            "public" if depth == 0 && declares_a_type() => "",
            text if token.kind == TokenKind::Name => renamed(text),
            text => text,
        };
        code.push_str(&source[copied..token.start]);
        code.push_str(replacement);
        copied = token.start + token.text.len();
        match token.text {
            "{" => depth += 1,
            "}" => depth -= 1,
            ";" => {
                if let Some(first) = heading.take().filter(|first| first.text == "import") {
                    imports += &(source[first.start..copied].replace('\n', " ") + " ");
                }
            }
            _ => {}
        }
    }
    (imports, code + &source[copied..])
}
