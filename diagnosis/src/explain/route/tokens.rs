//! Finding the numbers and the tools' names in the text of a printed route.

use std::ops::Range;
use std::sync::LazyLock;

use mistakes::referee::Referee;
use regex_lite::{Captures, Regex};

/// One of the things that a program printed for a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Number(i64),
    Tool(&'static str),
}

/// A field, and where it stands in the text.
pub struct Token {
    pub field: Field,
    pub span: Range<usize>,
    /// Counted from 1.
    pub line: usize,
    /// How many brackets are open around it.
    pub depth: usize,
    /// The fewest brackets that were open at any point since the token before.
    pub least_depth: usize,
    /// Whether its line opens with a word, such as `Part`, that is not the name of a coordinate.
    pub is_titled: bool,
}

impl Field {
    pub fn number(self) -> Option<i64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// `text` with its colour codes overwritten by NULs, so that all else stays in its place.
pub fn without_colours(text: &str) -> String {
    static CODE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\x1b(\[[0-9;?]*[A-Za-z]|\(B)").expect("it is valid"));
    CODE.replace_all(text, |code: &Captures<'_>| "\0".repeat(code[0].len())).into_owned()
}

/// The tokens of `text`. A complex number, as Python prints it, gives two with the same span.
pub fn all(text: &str, referee: &dyn Referee) -> Vec<Token> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        let word = r"\(-?\d+[+-]\d+j\)|[A-Za-z_]\w*|-?\d+(\.\d+)?j?|\r\n|[\[\](){}\n\r]";
        Regex::new(word).expect("it is valid")
    });
    let mut tokens = Vec::<Token>::new();
    let (mut line, mut depth, mut least_depth, mut is_titled) = (1, 0_usize, 0, false);
    for found in WORD.find_iter(text) {
        let (word, rest) = (found.as_str().to_lowercase(), &text[found.end()..]);
        let number = |text: &str| Field::Number(text.parse::<f64>().unwrap_or(0.0) as i64);
        let mut fields = Vec::new();
        match word.as_str() {
            "[" | "(" | "{" => depth += 1,
            "]" | ")" | "}" => depth = depth.saturating_sub(1),
            "\n" | "\r" | "\r\n" => (line, is_titled) = (line + 1, false),
            // The `t` of `t=5` is no tool, and the `Point` of `Point(1, 2)` is no title.
            _ if word.len() == 1 && word.as_str() >= "a" && rest.starts_with(['=', ':']) => {}
            _ if word.starts_with(|c: char| c.is_alphabetic() || c == '_') => {
                let (tool, last) = (referee.tool_named(&word).map(Field::Tool), tokens.last());
                let last = last.filter(|it| it.line == line);
                // `climbing gear` is one tool.
                fields.extend(tool.filter(|&tool| last.is_none_or(|it| it.field != tool)));
                let is_a_name = ["x", "y", "row", "col"].contains(&&*word) || rest.starts_with('(');
                is_titled |= last.is_none() && tool.is_none() && !is_a_name;
            }
            _ if word.contains('j') => {
                let parts = word.trim_matches(['(', ')', 'j']);
                let (real, imaginary) = parts.split_at(parts.rfind(['+', '-']).unwrap_or(0));
                fields.extend([real, imaginary].map(number));
            }
            _ => fields.push(number(&word)),
        }
        least_depth = least_depth.min(depth);
        for field in fields {
            tokens.push(Token { field, span: found.range(), line, depth, least_depth, is_titled });
            least_depth = depth;
        }
    }
    tokens
}
