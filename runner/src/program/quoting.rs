//! Text as a shell reads it: each letter, where it stands, and how it is quoted.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quotes {
    None,
    Single,
    Double,
}

#[derive(Clone, Debug)]
pub(super) struct Letter {
    pub value: char,
    /// In the text, with its backslash if it has one.
    pub span: Range<usize>,
    pub quotes: Quotes,
}

impl Quotes {
    /// What opens and closes them.
    pub fn mark(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Single => "'",
            Self::Double => "\"",
        }
    }

    /// `text` as it must be written inside them.
    pub fn escape(self, text: &str) -> String {
        let escape = |c: char| match self {
            Self::Single if c == '\'' => r"'\''".to_owned(),
            Self::Double if "\"\\$`".contains(c) => format!("\\{c}"),
            Self::None if c == '\n' => "'\n'".to_owned(),
            Self::None if !is_plain(c) => format!("\\{c}"),
            _ => c.to_string(),
        };
        text.chars().map(escape).collect()
    }

    pub fn around(self, text: &str) -> String {
        format!("{0}{1}{0}", self.mark(), self.escape(text))
    }
}

impl Letter {
    /// Whether a shell may give it a meaning.
    pub fn is_bare(&self) -> bool {
        self.quotes == Quotes::None && self.span.len() == self.value.len_utf8()
    }

    pub fn is_operator(&self) -> bool {
        self.is_bare() && "<|>;&".contains(self.value)
    }

    pub fn is_space(&self) -> bool {
        self.is_bare() && self.value.is_ascii_whitespace()
    }
}

/// Whether it means itself to a shell, in or out of quotes.
pub(super) fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || "/._-+".contains(c)
}

/// On Windows a backslash separates folders, and escapes nothing.
pub(super) fn letters(text: &str) -> Vec<Letter> {
    let (mut letters, mut quotes) = (Vec::new(), Quotes::None);
    let mut rest = text.char_indices().peekable();
    while let Some((start, c)) = rest.next() {
        match (quotes, c) {
            (Quotes::None, '\'') => quotes = Quotes::Single,
            (Quotes::None, '"') => quotes = Quotes::Double,
            (Quotes::Single, '\'') | (Quotes::Double, '"') => quotes = Quotes::None,
            _ => {
                let escapes = |&(_, next): &(usize, char)| match quotes {
                    _ if c != '\\' || cfg!(windows) => false,
                    Quotes::None => true,
                    Quotes::Single => false,
                    Quotes::Double => "\"\\$`".contains(next),
                };
                let (last, value) = rest.next_if(escapes).unwrap_or((start, c));
                letters.push(Letter { value, span: start..last + value.len_utf8(), quotes });
            }
        }
    }
    letters
}

/// Whether the letter at `index` is a `~` that stands for the home folder.
pub(super) fn is_home(letters: &[Letter], index: usize) -> bool {
    let (letter, before) = (&letters[index], letters[..index].last());
    let is_gap = |it: &Letter| it.is_space() || it.is_operator();
    letter.value == '~'
        && letter.is_bare()
        && before.is_none_or(is_gap)
        && letters.get(index + 1).is_none_or(|it| is_gap(it) || std::path::is_separator(it.value))
}
