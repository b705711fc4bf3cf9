//! From the text of `--program` to its words.

use std::ffi::OsString;

use engine::check::Obstacle;

use super::quoting::{Letter, Quotes, is_home, letters};
use crate::error::Error;

pub(super) fn split(command: &str) -> Result<Vec<OsString>, Error> {
    let home = super::home().and_then(|home| home.into_os_string().into_string().ok());
    let words = words(command, home.as_deref()).filter(|words| !words.is_empty());
    let words = words.ok_or_else(|| {
        Error::Usage("--program: give a command, with its quotes closed".to_owned())
    })?;
    Ok(words.into_iter().map(OsString::from).collect())
}

fn words(command: &str, home: Option<&str>) -> Option<Vec<String>> {
    let (letters, mut command) = (letters(command), command.to_owned());
    for (index, letter) in letters.iter().enumerate().rev() {
        if let Some(home) = home.filter(|_| is_home(&letters, index)) {
            command.replace_range(letter.span.clone(), &Quotes::Single.around(home));
        } else if cfg!(windows) && letter.value == '\\' {
            command.replace_range(letter.span.clone(), &letter.quotes.escape("\\"));
        }
    }
    shlex::split(&command)
}

pub(super) fn shell_advice(command: &str) -> Option<Obstacle> {
    let operator = letters(command).into_iter().find(Letter::is_operator)?.value;
    let line = format!("sh -c {}", Quotes::Single.around(command));
    // Between double quotes, `!` would recall a line from the shell's history.
    let line = if line.contains('!') { Quotes::Single } else { Quotes::Double }.around(&line);
    Some(Obstacle::NoShell { operator, option: format!("--program {line}") })
}

/// Windows itself looks only for an `.exe`, and not in the folder where the program is to run.
#[cfg(windows)]
pub(super) fn find(name: OsString, copy: Option<&super::PrivateCopy>) -> OsString {
    let folder =
        copy.map_or_else(|| std::env::current_dir().unwrap_or_default(), |it| it.working_folder());
    let own = copy.and_then(|it| it.variables().find(|(key, _)| key.eq_ignore_ascii_case("PATH")));
    let paths = own.map(|(_, paths)| paths.to_owned()).or_else(|| std::env::var_os("PATH"));
    which::which_in(&name, paths, folder).map_or(name, Into::into)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tilde_is_home_only_where_a_shell_takes_it_so() {
        let words = words("~/a ~ '~/b' c~ ~d \"~\" ~/'e f'", Some("/o'h m")).unwrap();
        assert_eq!(words, ["/o'h m/a", "/o'h m", "~/b", "c~", "~d", "~", "/o'h m/e f"]);
    }

    #[test]
    fn the_advised_line_gives_the_shell_the_command_as_it_was() {
        for command in ["a < {}", r#"a 'b c' | d "$e" \f"#, "a; b!", "a&"] {
            let advice = shell_advice(command).unwrap().describe();
            let given =
                shlex::split(advice.split_once("`--program ").unwrap().1.trim_end_matches('`'))
                    .unwrap();
            assert_eq!(shlex::split(&given.concat()).unwrap(), ["sh", "-c", command]);
        }
        assert_eq!(shell_advice("sh -c 'a | b' \"<\""), None);
    }

    #[test]
    fn a_backslash_escapes_except_on_windows() {
        let expected = if cfg!(windows) { [r"a\b", r"c\\d"] } else { ["ab", r"c\d"] };
        assert_eq!(words(r#"a\b "c\\d""#, None).unwrap(), expected);
    }
}
