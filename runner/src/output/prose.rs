//! Reports in sentences, laid out for a terminal.

use std::path::Path;

use diagnosis::prose::Passage;
use engine::words::{printable, wrap};
use itertools::Itertools;

use crate::cli::Shell;

/// Prose is easier to read in shorter lines than a table takes.
pub fn prose_width() -> usize {
    super::width().min(80)
}

/// Whatever the passages quote, no control character gets through.
pub fn prose(passages: &[Passage]) -> String {
    let indented = |lines: Vec<String>| lines.iter().map(|line| format!("  {line}\n")).join("");
    let mut text = String::new();
    for passage in passages {
        let is_apart =
            !text.is_empty() && (!matches!(passage, Passage::Detail(_)) || text.ends_with("\n\n"));
        text.truncate(text.trim_end().len());
        text += if is_apart {
            "\n\n"
        } else if text.is_empty() {
            ""
        } else {
            "\n"
        };
        text += &match passage {
            Passage::Paragraph(words) => wrap(&printable(words), prose_width()).join("\n"),
            Passage::Detail(words) => indented(wrap(&printable(words), prose_width() - 2)),
            Passage::Verbatim(lines) => {
                indented(lines.lines().map(|line| format!("  {}", printable(line))).collect())
                    + "\n"
            }
        };
    }
    text.trim_end().to_owned() + "\n"
}

/// A path as one word of a command, or `PATH` for one that cannot be written there.
pub fn for_a_shell(path: &Path) -> String {
    let name = path.to_string_lossy();
    // A leading dash would be taken for an option.
    let name = if name.starts_with('-') { format!("./{name}") } else { name.into_owned() };
    let is_plain = printable(&name) == name && path != Path::new("-");
    Shell::NATIVE.quote(&name).filter(|_| is_plain).unwrap_or_else(|| "PATH".to_owned())
}
