//! From the text of `--program` to its words.
//!
//! On Windows, a program is looked for in the current folder first.

use std::ffi::OsString;
use std::path::Path;

use diagnosis::check::Obstacle;

use super::quoting::{Letter, Quotes, is_home, letters};
use crate::cli::Shell;
use crate::error::Error;

pub(super) fn split(command: &str) -> Result<Vec<OsString>, Error> {
    let home = super::home().and_then(|home| home.into_os_string().into_string().ok());
    let words = words(command, home.as_deref()).filter(|words| !words.is_empty());
    let words = words.ok_or_else(|| {
        Error::Usage("--program: give a command, with its quotes closed".to_owned())
    })?;
    let is_a_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if words[0].split_once('=').is_some_and(|(name, _)| is_a_name(name)) {
        let advice = format!("no shell is run, so set a variable with `env`: env {command}");
        return Err(Error::Usage(format!("--program: {advice}")));
    }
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

/// What to give in place of `command`, if it seems to be meant for a shell.
pub(super) fn shell_advice(command: &str) -> Option<Obstacle> {
    let (operator, line) = match Shell::NATIVE {
        Shell::Unix => through_sh(command),
        Shell::Windows => through_cmd(command),
    }?;
    Some(Obstacle::NoShell { operator, option: format!("--program {line}") })
}

/// The first operator in `command`, and the argument that has `sh` run it.
fn through_sh(command: &str) -> Option<(char, String)> {
    let operator = letters(command).into_iter().find(Letter::is_operator)?.value;
    let line = format!("sh -c {}", Quotes::Single.around(command));
    // Between double quotes, `!` would recall a line from the shell's history.
    let line = if line.contains('!') { Quotes::Single } else { Quotes::Double }.around(&line);
    Some((operator, line))
}

/// The same for `cmd`. It takes the words one by one, so a path for `{}` gets quotes of its own.
fn through_cmd(command: &str) -> Option<(char, String)> {
    let first: String = words(command, None)?.first()?.to_lowercase();
    let name: &str = Path::new(&first).file_stem()?.to_str()?;
    if ["cmd", "powershell", "pwsh"].contains(&name) {
        return None;
    }
    // On Windows a semicolon parts the folders of a list, as in `java -cp lib;. Day15`.
    let is_operator = |letter: &Letter| letter.is_operator() && letter.value != ';';
    let operator: char = letters(command).into_iter().find(is_operator)?.value;
    let line: Option<String> = Shell::Windows.quote(&format!("cmd /c {command}"));
    Some((operator, line.unwrap_or_else(|| r#""cmd /c COMMAND""#.to_owned())))
}

/// Windows itself looks only for an `.exe`, and not in the folder where the program is to run.
#[cfg(windows)]
pub(super) fn find(name: OsString, copy: Option<&super::PrivateCopy>) -> OsString {
    let folder =
        copy.map_or_else(|| std::env::current_dir().unwrap_or_default(), |it| it.working_folder());
    let own = copy.and_then(|it| it.variables().find(|(key, _)| key.eq_ignore_ascii_case("PATH")));
    let paths = own.map(|(_, paths)| paths.to_owned()).or_else(|| std::env::var_os("PATH"));
    find_from(&folder, paths, name)
}

/// As `cmd` does: in `folder` first, and then in the list of `paths`.
#[cfg(any(windows, test))]
fn find_from(folder: &Path, paths: Option<OsString>, name: OsString) -> OsString {
    which::which_in(Path::new(".").join(&name), paths.as_ref(), folder)
        .or_else(|_| which::which_in(&name, paths.as_ref(), folder))
        .map_or(name, Into::into)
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
            let given = shlex::split(&through_sh(command).unwrap().1).unwrap();
            assert_eq!(shlex::split(&given.concat()).unwrap(), ["sh", "-c", command]);
        }
        assert_eq!(shell_advice("sh -c 'a | b' \"<\""), None);
    }

    #[test]
    fn the_advice_names_a_shell_that_the_system_has() {
        let line = if cfg!(windows) { r#""cmd /c a < {}""# } else { r#""sh -c 'a < {}'""# };
        let option = format!("--program {line}");
        assert_eq!(shell_advice("a < {}"), Some(Obstacle::NoShell { operator: '<', option }));
    }

    #[test]
    fn cmd_is_advised_only_where_it_would_help() {
        assert_eq!(through_cmd("a 'b c' | d"), Some(('|', r#""cmd /c a 'b c' | d""#.into())));
        assert_eq!(through_cmd("a > %b%"), Some(('>', r#""cmd /c COMMAND""#.into())));
        for command in ["java -cp lib;. Day15", "cmd /c a < {}", "CMD.exe /c a | b", "a '<'"] {
            assert_eq!(through_cmd(command), None, "{command}");
        }
    }

    #[test]
    fn a_program_is_looked_for_in_its_folder_and_then_in_the_paths() {
        let top = tempfile::tempdir().unwrap();
        let [here, tools] = ["here", "tools"].map(|name| top.path().join(name));
        for program in [here.join("day15.exe"), tools.join("day15.exe"), tools.join("tool.exe")] {
            std::fs::create_dir_all(program.parent().unwrap()).unwrap();
            // A copy of this test is a program on any system.
            std::fs::copy(std::env::current_exe().unwrap(), program).unwrap();
        }
        let found = |name: &str| find_from(&here, Some(tools.clone().into()), name.into());
        assert_eq!(found("day15.exe"), here.join("day15.exe"));
        assert_eq!(found("tool.exe"), tools.join("tool.exe"));
        assert_eq!(found(tools.join("day15.exe").to_str().unwrap()), tools.join("day15.exe"));
        assert_eq!(found("missing.exe"), "missing.exe");
    }

    #[test]
    fn a_backslash_escapes_except_on_windows() {
        let expected = if cfg!(windows) { [r"a\b", r"c\\d"] } else { ["ab", r"c\d"] };
        assert_eq!(words(r#"a\b "c\\d""#, None).unwrap(), expected);
    }
}
