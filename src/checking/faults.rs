//! A language's errors, in plain words.

use super::runner::Fault;
use crate::source::Language;

const PYTHON_2_NAMES: [&str; 6] =
    ["'xrange'", "'raw_input'", "'maxint'", "'unicode'", "'has_key'", "'iteritems'"];

const OUTSIDE: &str = "Your code used an index that is outside the list or array.";
const OVERFLOW: &str =
    "A calculation gave a number that does not fit in its integer type. This is called overflow.";

/// Why the code cannot run here, if the fault is ours and not the solution's.
pub(crate) fn lacking(fault: &Fault, language: Language) -> Option<String> {
    let Fault { name, message, .. } = fault;
    let is_python_2 = language == Language::Python
        && match name.as_str() {
            "CompileError" => message.contains("Missing parentheses in call to"),
            "NameError" | "AttributeError" => PYTHON_2_NAMES.iter().any(|old| message.contains(old)),
            _ => false,
        };
    if is_python_2 {
        Some("This looks like Python 2, and this page runs only Python 3.".into())
    } else if name == "Unsupported" && message.contains("fixed array") {
        Some(
            "Your function takes an array of a fixed size, but the tests have all sizes up to 200×200."
                .into(),
        )
    } else if name == "Unsupported" {
        Some(format!("Your code needs {message}, which this page cannot provide."))
    } else {
        None
    }
}

/// A browser's stack is smaller than a judge's. Recursion that overflows only on a dungeon with this
/// many rooms does end, and may well fit there.
pub(super) fn too_deep_for_us(fault: &Fault, rooms: usize) -> Option<Fault> {
    (fault.name == "StackOverflow" && rooms >= 400).then(|| Fault {
        name: "Unsupported".into(),
        message: "very deep recursion on a large dungeon".into(),
        line: fault.line,
    })
}

pub(crate) fn is_compile_error(fault: &Fault) -> bool {
    fault.name == "CompileError"
}

/// What the error means, for those that a beginner often meets.
pub(crate) fn meaning(fault: &Fault) -> Option<&'static str> {
    let mentions = |words: &str| fault.message.contains(words);
    Some(match fault.name.as_str() {
        "IndexError" | "OutOfBounds" | "ArrayIndexOutOfBoundsException" | "IndexOutOfBoundsException" => {
            OUTSIDE
        }
        "Panic" if mentions("out of bounds") => OUTSIDE,
        "Panic" if mentions("overflow") => OVERFLOW,
        "NullPointerException" => "Your code used null as if it were an array or an object.",
        "KeyError" => "Your code looked up a key that is not in the dictionary.",
        "NameError" | "ReferenceError" => {
            "Your code used a name that is not defined at that point. A function can use only its own variables, and those of the code around it."
        }
        "UnboundLocalError" => "Your code read a local variable before giving it a value.",
        "StackOverflow" | "RecursionError" | "StackOverflowError" => {
            "The recursion went too deep. Check that every call reaches a base case."
        }
        "SignedOverflow" => OVERFLOW,
        "DivisionByZero" | "ZeroDivisionError" => "Your code divided by zero.",
        "NoReturn" => "A function reached its end without returning a value.",
        "OutOfMemory" | "MemoryError" | "OutOfMemoryError" => "Your code ran out of memory.",
        "EndOfInput" | "EOFError" => "Your code tried to read more input than there is.",
        "AssertionError" => "An assertion in your code failed.",
        "NoEntry" => "The function to test was not defined after the code was loaded.",
        "Trap" => {
            "Your code did something that the language does not allow, such as using memory that is not its own."
        }
        "TypeError" if mentions("NoneType") => {
            "Your code used None as if it were a number or a list. A function with no return statement gives None."
        }
        "TypeError" if mentions("undefined") => {
            "Your code used undefined as if it were an array or an object. Reading outside an array gives undefined."
        }
        "TypeError" if mentions("positional argument") => {
            "A function was called with the wrong number of arguments. A method needs self as its first parameter."
        }
        "TypeError" if mentions("unhashable") => {
            "Your code used a list as a key of a dictionary or a cache. Use numbers or a tuple as the key."
        }
        "TypeError" => "Your code used a value of the wrong type.",
        _ => return None,
    })
}

/// Whether the message adds to the meaning. Some are only a runner's words for the same thing.
pub(crate) fn has_details(fault: &Fault) -> bool {
    !matches!(fault.name.as_str(), "NoReturn" | "NoEntry")
}

/// The error as the language reports it.
pub(crate) fn original(fault: &Fault) -> String {
    let is_the_languages_name =
        (fault.name.ends_with("Error") || fault.name.ends_with("Exception")) && !is_compile_error(fault);
    match (is_the_languages_name, fault.message.as_str()) {
        (_, "") => fault.name.clone(),
        (true, message) => format!("{}: {message}", fault.name),
        (false, message) => message.into(),
    }
}
