//! The shell that the user will paste our commands into.

/// A family of shells that read quotes alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shell {
    /// `sh`, and those that follow it.
    Unix,
    /// `cmd` and PowerShell. We cannot tell which is in use, so a command must suit both.
    Windows,
}

impl Shell {
    /// That of the system that we run on.
    pub const NATIVE: Self = if cfg!(windows) { Self::Windows } else { Self::Unix };

    /// `text` as one argument, or `None` if no quotes keep it as it is.
    pub fn quote(self, text: &str) -> Option<String> {
        match self {
            Self::Unix => shlex::try_quote(text).ok().map(String::from),
            Self::Windows => quote_for_windows(text),
        }
    }
}

/// Only double quotes mean the same to both shells, and they have no escape in common.
fn quote_for_windows(text: &str) -> Option<String> {
    // Even in quotes `cmd` expands `%` and can be set to expand `!`. PowerShell expands `$` and the
    // backtick, and ends at a curly quote too. A last backslash would escape the closing quote.
    if text.contains(['"', '%', '!', '$', '`', '“', '”', '„']) || text.ends_with('\\') {
        return None;
    }
    // A backslash is quoted for the sake of Git Bash, which would drop it.
    let is_plain = |c: char| c.is_alphanumeric() || "/._-".contains(c);
    let is_bare: bool = !text.is_empty() && text.chars().all(is_plain);
    Some(if is_bare { text.to_owned() } else { format!("\"{text}\"") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_double_quotes_where_it_needs_any() {
        assert_eq!(Shell::Windows.quote("in/day-15_a.txt").unwrap(), "in/day-15_a.txt");
        for text in [r"C:\my inputs\15.txt", r"in\15.txt", "o'h", "a&b", "a,b", "(1)", "a^b", ""] {
            assert_eq!(Shell::Windows.quote(text), Some(format!("\"{text}\"")));
        }
        assert_eq!(Shell::Unix.quote("my input").unwrap(), "'my input'");
    }

    #[test]
    fn what_a_shell_of_windows_would_change_is_not_quoted() {
        for text in ["%TEMP%", "!a!", "$(calc)", "a`n", "a\"b", "a”; calc", r"a b\"] {
            assert_eq!(Shell::Windows.quote(text), None, "{text}");
        }
    }
}
