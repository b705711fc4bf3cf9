//! Programs that cannot be checked as they were given, and what to change.

use itertools::Itertools;

use super::inquiry::Inquiry;
use crate::program::Ending;

/// Why nothing can be said about the program's answers, if that is so.
pub fn reason(inquiry: &Inquiry<'_>) -> Option<String> {
    let attempts = &inquiry.attempts;
    let answers = |attempt| {
        inquiry.parts().into_iter().filter_map(|part| inquiry.got(attempt, part)).collect_vec()
    };
    let answered = attempts.iter().filter(|it| !answers(it).is_empty()).collect_vec();
    let rights = answered
        .iter()
        .map(|it| inquiry.parts().into_iter().map(|part| it.expected(part)).collect_vec());

    let says = |words: &[&str]| {
        attempts.iter().all(|it| words.iter().any(|word| it.ran.stderr.contains(word)))
    };
    let all_end = |ending: fn(Ending) -> bool| attempts.iter().all(|it| ending(it.ran.ending));
    let no_answer = "The program never printed anything that could be taken for an answer.";
    if answered.is_empty() {
        Some(if says(&["No such file", "no such file", "ENOENT", "cannot find the", "NotFound"]) {
            format!(
                "The program looks for a file that is not there, so it never read its input. {}",
                how_to_pass(inquiry)
            )
        } else if all_end(|ending| ending == Ending::TimedOut) {
            format!("{no_answer} It never finished: if it is only slow, raise --timeout.")
        } else if all_end(|ending| ending != Ending::Finished) {
            format!(
                "{no_answer} It crashed, perhaps for want of its input. {}",
                how_to_pass(inquiry)
            )
        } else {
            format!(
                "{no_answer} Print each answer as a whole number on standard output, or point to it with --pattern."
            )
        })
    } else if rights.unique().count() >= 3 && answered.iter().map(|it| answers(it)).all_equal() {
        Some(format!(
            "The program printed the same for {} different inputs, so it seems not to read the one that it is given. {}",
            answered.len(),
            how_to_pass(inquiry)
        ))
    } else {
        None
    }
}

fn how_to_pass(inquiry: &Inquiry<'_>) -> String {
    let (fixed, path, stdin) = (
        "If it opens a fixed name, give that with --input-file NAME.",
        "If it takes a path, put {} in the command.",
        "If it reads standard input, leave {} out.",
    );
    let ways = match (&inquiry.options.running.input_file, inquiry.program.takes_a_path()) {
        (Some(name), _) => format!(
            "It was given the file {}: check that it opens just that name, by a relative path.",
            name.display()
        ),
        (None, true) => format!("It was given a path in place of {{}}. {fixed} {stdin}"),
        (None, false) => format!("It was given standard input. {path} {fixed}"),
    };
    format!("{ways} If the input is written into its source, make it read one instead.")
}
