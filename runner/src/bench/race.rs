//! `bench --program`: whole processes of theirs against whole processes of ours.

use std::cell::RefCell;
use std::env;
use std::rc::Rc;
use std::time::Duration;

use common::{Day, Outcome, Part, Settings, Solution};
use engine::case::Case;
use engine::solve::{PartRun, Run};
use engine::suspect::in_words;
use engine::timing::{self, Contender};
use engine::{Days, Input, words};
use itertools::Itertools;

use super::{Entry, Process, Subject};
use crate::cli::{BenchOptions, ProgramOptions};
use crate::error::{Error, Problem};
use crate::output::{self, Progress};
use crate::program::{Ending, Printed, Program, Reading};

const TIMEOUT: Duration = Duration::from_secs(120);

/// A process that has given the right answers for an input.
struct Racer<'a> {
    subject: &'a Subject<'a>,
    program: Rc<Program>,
    /// Theirs; ours has none.
    command: Option<String>,
    run: Run,
    /// The day's example, if it is right on that too. Nearly all of that run is start-up.
    example: Option<&'static str>,
}

/// The entries, and an error for each program that was not fit to race on some input.
pub(super) fn measure<'a>(
    subjects: &'a [Subject<'a>],
    options: &BenchOptions,
) -> Result<(Vec<Entry<'a>>, Vec<Error>), Error> {
    let progress = Progress::new("Checking the programs' answers");
    let (mut theirs, mut errors) = (Vec::new(), Vec::new());
    for command in &options.program {
        theirs.extend(admit(command, subjects, options, &mut errors)?);
    }
    let mut racers = Vec::new();
    for subject in subjects {
        let rivals = theirs.extract_if(.., |it| std::ptr::eq(it.subject, subject)).collect_vec();
        racers.extend(ours(subject, &rivals, options)?.into_iter().chain(rivals));
    }
    drop(progress);

    let stopped = RefCell::new(None);
    let whole = racers.iter().map(|racer| racer.contender(&racer.subject.bytes, options, &stopped));
    let start_ups = racers
        .iter()
        .filter_map(|racer| Some(racer.contender(racer.example?.as_bytes(), options, &stopped)));
    let mut timings = timing::interleaved(
        whole.chain(start_ups).collect(),
        options.seconds,
        &Progress::counting("Timing", 1),
    );
    if let Some(error) = stopped.take() {
        return Err(error);
    }

    let mut start_ups = timings.split_off(racers.len()).into_iter();
    let entries = racers.into_iter().zip(timings).map(|(racer, timings)| {
        let start_up = racer.example.and_then(|_| start_ups.next()).map(|timings| timings.total);
        Entry::new(
            racer.subject,
            racer.run,
            timings,
            Some(Process { command: racer.command, start_up }),
        )
    });
    Ok((entries.collect(), errors))
}

/// A racer for each input that the program is right on, and an error for each other.
fn admit<'a>(
    command: &str,
    subjects: &'a [Subject<'a>],
    options: &BenchOptions,
    errors: &mut Vec<Error>,
) -> Result<Vec<Racer<'a>>, Error> {
    let program = Rc::new(Program::new(command, &options.running, &options.solve.paths)?);
    let (mut racers, mut refusals) = (Vec::new(), Vec::new());
    for subject in subjects {
        match answers(&program, subject.day, &subject.bytes, options)? {
            Ok(run) => {
                let mut example = subject.day.exercises().map(|it| it.example());
                if let Some(text) = example {
                    example =
                        answers(&program, subject.day, text.as_bytes(), options)?.ok().and(example);
                }
                racers.push(Racer {
                    subject,
                    program: Rc::clone(&program),
                    command: Some(command.to_owned()),
                    run,
                    example,
                });
            }
            Err(why) => refusals.push((
                subject,
                [why].into_iter().chain(program.hints()).chain(program.shell_advice()).join(". "),
            )),
        }
    }
    for (Subject { report, day, .. }, why) in refusals {
        // A program solves one day, and a folder may hold several.
        if !racers.is_empty() && !racers.iter().any(|it| engine::is_same_day(it.subject.day, *day))
        {
            let note = format!(
                "note: `{command}` seems not to be for {}, so it passes over {}.",
                day.name(),
                report.name
            );
            output::remark(&words::printable(&note));
        } else {
            let message =
                format!("`{command}` is not timed: it {why}. `runner check` can find out why");
            errors.push(Problem::other(message).of(&report.name));
        }
    }
    Ok(racers)
}

/// Each of our algorithms, on each set of parts that one of the `rivals` solves.
fn ours<'a>(
    subject: &'a Subject<'a>,
    rivals: &[Racer<'a>],
    options: &BenchOptions,
) -> Result<Vec<Racer<'a>>, Error> {
    let parts = rivals
        .iter()
        .map(|it| it.run.parts.iter().map(|run| run.part).collect_vec())
        .unique()
        .collect_vec();
    let parts = if parts.is_empty() { vec![options.solve.parts()] } else { parts };
    let racer = |(parts, run): (&Vec<Part>, &Run)| {
        let mut run = run.clone();
        run.parts.retain(|run| parts.contains(&run.part));
        let program = Rc::new(our_program(subject.day, &run, options)?);
        Ok(Racer {
            subject,
            program,
            command: None,
            run,
            example: subject.day.exercises().map(|it| it.example()),
        })
    };
    parts.iter().cartesian_product(&subject.solved.runs).map(racer).collect()
}

impl Racer<'_> {
    /// The first error goes into `stopped`, after which no contender runs again.
    fn contender<'b>(
        &'b self,
        bytes: &'b [u8],
        options: &BenchOptions,
        stopped: &'b RefCell<Option<Error>>,
    ) -> Contender<'b> {
        // Ours has run already, and ends in an error only where it is over budget.
        let is_ours = self.command.is_none();
        let timeout =
            if is_ours { Duration::MAX } else { options.running.timeout.unwrap_or(TIMEOUT) };
        let time = move || {
            let ran = self.program.run(bytes, timeout)?;
            let lapse =
                Problem::other("a program was right at first, but then crashed or timed out");
            if is_ours || ran.ending == Ending::Finished {
                Ok(ran.time)
            } else {
                Err(lapse.of(&self.subject.report.name))
            }
        };
        Contender::new(self.run.time(), move || {
            let mut stopped = stopped.borrow_mut();
            let time = stopped.is_none().then(&time).transpose();
            time.map_err(|error| *stopped = Some(error)).ok().flatten().unwrap_or_default().into()
        })
    }
}

/// One run of a program as the parts that it solves, or else what is wrong with it.
fn answers(
    program: &Program,
    day: &'static dyn Day,
    bytes: &[u8],
    options: &BenchOptions,
) -> Result<Result<Run, String>, Error> {
    let (wanted, timeout) = (options.solve.part, options.running.timeout.unwrap_or(TIMEOUT));
    let Ok(input) = Input::parse(day, bytes) else {
        return Ok(Err("has no valid input".to_owned()));
    };
    let case = Case::new(input, &Part::BOTH, Settings::default());
    let right = Part::BOTH.map(|part| case.answer(part).ok().flatten());
    let ran = program.run(bytes, timeout)?;
    let numbers = program.numbers(&ran);
    let reading = Reading::of(
        &[Printed { numbers: &numbers, right: right.map(|it| it.map(i128::from)) }],
        wanted,
    );

    let part_run = |part: Part| {
        let (got, right) = (
            reading.answer(part, &numbers).and_then(|it| it.value),
            right[usize::from(part.number() - 1)],
        );
        if got != right.map(i128::from) {
            return Err(format!(
                "gives {} for {part}, where the right answer is {}",
                in_words(got),
                in_words(right)
            ));
        }
        let solution = Solution::from(right.map_or(Outcome::NoRoute, Outcome::Solved));
        Ok(PartRun { part, solution, time: Duration::ZERO })
    };
    Ok(match ran.ending {
        Ending::Crashed(status) => Err(format!("crashes ({status})")),
        Ending::OutOfMemory => {
            Err(format!("takes more than {} MiB of memory", program.memory_limit_mib()))
        }
        Ending::TimedOut => Err(format!("does not finish in {}", words::time(timeout))),
        Ending::Finished if reading.parts().next().is_none() => Err("prints no answer".to_owned()),
        Ending::Finished => reading.parts().map(part_run).try_collect().map(|parts| Run {
            algorithm: day.algorithms()[0],
            parse_time: ran.time,
            parts,
        }),
    })
}

/// This program, to do as `run` did.
fn our_program(day: &dyn Day, run: &Run, options: &BenchOptions) -> Result<Program, Error> {
    let (day, level) = (Days::ALL.name_of(day), options.solve.settings().level);
    let part = if let [only] = run.parts[..] {
        format!(" --part {}", only.part.number())
    } else {
        String::new()
    };
    let arguments = format!("{{}} --as {day} --algorithm {} --vector {level}{part}", run.algorithm);
    let this = env::current_exe()
        .map_err(|error| Error::CannotStart { name: "runner".to_owned(), error })?;
    let words = [this.into()].into_iter().chain(arguments.split(' ').map(Into::into));
    Program::of_words(words.collect(), &ProgramOptions::default())
}
