//! Programs that cannot be checked as they were given, and what to change.

use itertools::Itertools;

use super::inquiry::{Attempt, Inquiry};
use super::{Delivery, Ending, assertion};

/// Why nothing can be said about the program's answers, if that is so.
pub fn reason(inquiry: &Inquiry<'_>) -> Option<String> {
    let attempts = &inquiry.attempts;
    let answers = |attempt: &Attempt| {
        inquiry.parts().into_iter().filter_map(|part| inquiry.got(attempt, part)).collect_vec()
    };
    let answered = attempts.iter().filter(|it| !answers(it).is_empty()).collect_vec();
    let rights = answered
        .iter()
        .map(|it| inquiry.parts().into_iter().map(|part| it.expected(part)).collect_vec());
    let ignores_input =
        rights.unique().count() >= 3 && answered.iter().map(|it| answers(it)).all_equal();

    let all_say = |words: &[&str]| {
        attempts.iter().all(|it| words.iter().any(|word| it.run.stderr.contains(word)))
    };
    let all_end = |ending: Ending| attempts.iter().all(|it| it.run.ending == ending);
    let always_asserts = attempts.iter().map(assertion::failed_assertion).all_equal_value();
    let always_asserts = always_asserts.ok().flatten().filter(|_| answered.is_empty());
    let no_answer = "The program never printed anything that could be taken for an answer.";

    let (symptom, advice) = if let Some(line) = assertion::stopping(inquiry) {
        return Some(format!(
            "It stops on other inputs than yours, and the likely cause is `{line}`, which seems to \
             hold for your answer only. Take that line out for the check."
        ));
    } else if let Some(line) = always_asserts {
        (no_answer.to_owned(), format!("On every input it stops at `{line}`, the likely cause."))
    } else if ignores_input {
        let count = answered.len();
        let symptom = format!(
            "The program printed the same for {count} different inputs, so it seems not to read the one that it is given."
        );
        (symptom, how_to_deliver(inquiry))
    } else if !answered.is_empty() {
        return None;
    } else if all_say(&["No such file", "no such file", "ENOENT", "cannot find the", "NotFound"]) {
        let symptom = "The program looks for a file that is not there, so it never read its input. If \
                       that file is above the folder that is copied, give --root.";
        (symptom.to_owned(), how_to_deliver(inquiry))
    } else if all_end(Ending::TimedOut) {
        (no_answer.to_owned(), "It never finished: if it is only slow, raise --timeout.".to_owned())
    } else if attempts.iter().any(|it| it.run.ending == Ending::OutOfMemory) {
        // That is a failure of its own, with an input to show for it.
        return None;
    } else if inquiry.finished().next().is_none() {
        (format!("{no_answer} It crashed, perhaps for want of its input."), how_to_deliver(inquiry))
    } else {
        let advice = "Print each answer as a whole number on standard output, or point to it with --pattern.";
        (no_answer.to_owned(), advice.to_owned())
    };
    Some(format!("{symptom} {}", inquiry.subject.obstacle().unwrap_or(advice)))
}

fn how_to_deliver(inquiry: &Inquiry<'_>) -> String {
    let deliveries = inquiry.subject.deliveries();
    let advice = match &deliveries[..] {
        [Delivery::Argument] => {
            "If it reads standard input, opens a fixed name or has the input in its source, leave \
             {} out, and give your input as a PATH."
        }
        [Delivery::File(_)] => "Check that it opens just that name, by a relative path.",
        [Delivery::Stdin] => {
            "If it takes a path, put {} in the command. If it opens a fixed name or has the input \
             in its source, give that input as a PATH, or the name with --input-file NAME."
        }
        _ => {
            "If it takes a path, put {} in the command. If it opens another name, give that with \
             --input-file NAME. An absolute path in its source must become a relative one."
        }
    };
    format!(
        "It got each input {}. {advice}",
        deliveries.iter().map(Delivery::describe).join("; then ")
    )
}
