//! The words for why a program does not pass, and for what to change.

use std::sync::LazyLock;

use common::words::counted;
use engine::words;
use itertools::Itertools;
use regex_lite::Regex;

use super::{Report, name_of};
use crate::check::findings::slow::Slow;
use crate::check::findings::unusable::Unusable;
use crate::check::findings::{Finding, Reason, assertion};
use crate::check::log::{Attempt, Attempts};
use crate::check::{Copied, Delivery, Ending, INPUTS_FOR_A_PASS, Obstacle};

/// An explanation for the user, which may end by offering a command-line option to try.
pub struct Advice {
    pub sentences: String,
    /// A command-line option for the user to paste, kept apart so that it is not wrapped across
    /// lines.
    pub option: Option<String>,
}

impl Advice {
    pub fn in_one_line(self) -> String {
        self.option.iter().fold(self.sentences, |words, option| format!("{words} `{option}`"))
    }
}

impl Obstacle {
    /// Sentences for the user on what keeps an input from reaching the program, and what to change.
    pub fn describe(&self) -> String {
        self.advice().in_one_line()
    }

    fn advice(&self) -> Advice {
        match self {
            Self::NoShell { operator, option } => Advice {
                sentences: format!(
                    "No shell is run, so the program got the `{operator}` as an argument. For a shell, give"
                ),
                option: Some(option.clone()),
            },
            Self::Pasted { source, why } => Advice {
                sentences: format!(
                    "Your input seems to be written into {source}, but cannot be replaced there: {why}."
                ),
                option: None,
            },
        }
    }
}

impl Copied {
    /// A sentence for the user that names what was copied.
    pub fn describe(&self) -> String {
        let root = &self.root;
        words::printable(&match &self.only_whole {
            None => format!("It ran in a private copy of {root}."),
            Some(whole) => format!(
                "It ran in a private copy of {whole}, with the source code and small text files of {root}."
            ),
        })
    }
}

impl Delivery {
    /// This way of giving an input, as a phrase such as "on standard input", which completes the
    /// sentence "It got each input ...".
    pub fn describe(&self) -> String {
        match self {
            Self::Argument => "as a path, in place of {}".to_owned(),
            Self::Stdin => "on standard input".to_owned(),
            Self::File(name) => format!("in the place of {name}"),
            Self::Source(name) => format!("written into {name}"),
        }
    }
}

impl Report {
    pub(super) fn reason(&self) -> Option<Advice> {
        // What was seen, and for a program that may lack its input, the usual thing to try.
        let (seen, remedy) = match self.findings.reason.as_ref()? {
            Reason::CannotStart(why) => (format!("{why}."), Some(String::new())),
            Reason::Unusable(finding) => self.unusable(finding),
            Reason::NeverEnds => {
                ("It finished no input. --timeout allows more.".to_owned(), Some(String::new()))
            }
            Reason::Slow(finding) => (slow(&finding.what), None),
            Reason::TooFewInputs if self.findings.was_interrupted => {
                ("The check was not finished.".to_owned(), None)
            }
            Reason::TooFewInputs => {
                let seen = format!("A pass needs {INPUTS_FOR_A_PASS} inputs, and the time ran out");
                (format!("{seen}: give it more --seconds."), None)
            }
        };
        let remedy = match (remedy, &self.obstacle) {
            (Some(_), Some(obstacle)) => obstacle.advice(),
            (remedy, _) => Advice { sentences: remedy.unwrap_or_default(), option: None },
        };
        Some(Advice {
            sentences: format!("{seen} {}", remedy.sentences).trim_end().to_owned(),
            ..remedy
        })
    }

    fn unusable(&self, finding: &Finding<Unusable>) -> (String, Option<String>) {
        let (quoted, inputs) =
            (to_quote(&finding.runs), counted(finding.runs.len() as u64, "input"));
        let place =
            assertion::failed_in(quoted).map(|line| format!(", at `{line}`")).unwrap_or_default();
        match &finding.what {
            Unusable::AssertsItsAnswer(line) => (
                format!(
                    "It stops on other inputs than yours, and the likely cause is `{line}`, which seems \
                     to hold for your answer only. Take that line out for the check."
                ),
                None,
            ),
            Unusable::FinishesOnlyOwn => (
                format!(
                    "It finishes your own input, but none of the others, large or small: it {}{place}. \
                     If it compares its answer with yours, take that out for the check.",
                    crash(quoted)
                ),
                None,
            ),
            Unusable::Crashes => (
                format!("It {}{place}.", crash(quoted)),
                Some(format!("It crashed on {inputs}, and gave an answer to none.")),
            ),
            Unusable::MissesAFile => (
                format!(
                    "It looks for a file that is not there: `{}`. If that file is above the folder that \
                     is copied, give --root.",
                    error_line(&quoted.run.stderr).unwrap_or_default()
                ),
                Some(self.how_to_deliver()),
            ),
            Unusable::IgnoresInput => (
                format!("It printed the same answers for {inputs}, though the right ones differ."),
                Some(self.how_to_deliver()),
            ),
            Unusable::PrintsNoAnswer => (
                "The program never printed anything that could be taken for an answer.".to_owned(),
                Some("Print each answer as a whole number on standard output, or point to it with --pattern.".to_owned()),
            ),
            Unusable::Unclear => (self.unclear(), None),
        }
    }

    fn how_to_deliver(&self) -> String {
        let advice = match &self.findings.notes.deliveries[..] {
            [Delivery::Argument] => {
                "If it reads standard input, opens a fixed name or has the input in its source, leave \
                 {} out, and give your input as a PATH."
            }
            [Delivery::File(_)] => "Check that it opens just that name.",
            // Only in a copy can the user's input file be replaced.
            [Delivery::Stdin] if self.copied.is_none() => {
                "If it takes a path, put {} in the command. If it opens a fixed name or has the input \
                 in its source, give that input as a PATH, and do not give --in-place."
            }
            [Delivery::Stdin] => {
                "If it takes a path, put {} in the command. If it opens a fixed name or has the input \
                 in its source, give that input as a PATH, or the name with --input-file NAME."
            }
            _ => {
                "If it takes a path, put {} in the command. If it opens another name, give that with \
                 --input-file NAME. If it keeps its answers in a cache, turn that off."
            }
        };
        format!("{}. {advice}", self.how_inputs_were_offered())
    }

    pub(super) fn how_inputs_were_offered(&self) -> String {
        let ways = self.findings.notes.deliveries.iter().map(Delivery::describe).join(", and ");
        format!("Each input was offered {ways}")
    }
}

fn slow(Slow { worst, growth }: &Slow) -> String {
    let (size, waited) = (worst.case.size(), words::time(worst.time()));
    let input = name_of(worst).map_or(format!("an input of size {size}"), str::to_owned);
    let trend = match growth {
        Some(growth) => format!("On the inputs that it finished, {}.", growth.describe()),
        None => "It finished too few sizes to show how its time grows.".to_owned(),
    };
    format!("It did not finish {input} in {waited}. {trend} --timeout allows more.")
}

/// The run whose output a report quotes, out of the `runs` that support a finding: a crash on the
/// user's own input, or else the latest.
pub fn to_quote(runs: &Attempts) -> &Attempt {
    let own = runs.iter().find(|it| it.is_own() && it.has_crashed());
    own.or(runs.last()).expect("a finding rests on at least one run")
}

/// A phrase for how the program crashed in an attempt, such as "crashes with `KeyError: 3`". If its
/// standard error has no line to quote, the phrase is like "crashes (exit status: 1)".
pub fn crash(attempt: &Attempt) -> String {
    match (error_line(&attempt.run.stderr), &attempt.run.ending) {
        (Some(error), _) => format!("crashes with `{error}`"),
        (None, Ending::Crashed(status)) => format!("crashes ({status})"),
        (None, _) => "crashes".to_owned(),
    }
}

/// The line of a program's standard error that names its error, or `None` if there is no line to
/// quote. It is the last line that starts like `KeyError`, `java.io.IOException` or `error`, or
/// else the last line of all. Blank lines and Rust's closing `note:` are ignored.
fn error_line(stderr: &str) -> Option<String> {
    static NAMED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^([\w.]*(Error|Exception)\b|error\b)").expect("it is valid"));
    let lines = || stderr.lines().filter(|it| !it.trim().is_empty() && !it.starts_with("note: "));
    let line = lines().rfind(|line| NAMED.is_match(line)).or_else(|| lines().next_back())?;
    Some(line.trim().chars().take(200).collect())
}
