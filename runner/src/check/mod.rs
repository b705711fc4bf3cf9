//! `runner check`: runs somebody's program until it fails, shrinks the input, and names the cause.

mod causes;
mod hunt;
mod inquiry;
mod report;
mod shrink;
mod unusable;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use causes::Suspects;
use common::{Day, Part, Settings};
use engine::case::{Case, Pool};
use engine::prose::Block;
use engine::{Days, words};
use hunt::Hunt;
use inquiry::{How, Inquiry, Origin};
use itertools::Itertools;
use report::Report;

use crate::cli::{CheckOptions, TextOrJson};
use crate::error::{Error, Finished, Problem, Status};
use crate::input::{self, Source};
use crate::output::{self, Progress};
use crate::program::{Ending, Program, check_interrupt};

/// One of the user's own inputs.
struct Own {
    source: Source,
    bytes: Vec<u8>,
    case: Case,
}

pub fn run(options: &CheckOptions) -> Finished {
    let own = own_inputs(options)?;
    if let Some(path) = &options.out {
        check_free(path, &own, options)?;
    }
    // First, since that may be the whole bug.
    let oddities = own.iter().filter_map(|own| {
        Some(Block::Paragraph(format!("{}: {}", own.source.name(), own.case.input.oddity()?)))
    });
    let oddities = oddities.collect_vec();

    let program = Program::new(&options.program, &options.running, &options.paths)?;
    let progress = Progress::new("Checking");
    let day = match own
        .iter()
        .map(|own| own.case.input.day)
        .chain(options.day)
        .chain(options.reading.taken_as)
        .next()
    {
        Some(day) => day,
        None => guess_day(&program, options)?,
    };
    let mut inquiry = Inquiry::new(day, options, &program, &progress);
    let (suspects, unusable) = match investigate(&mut inquiry, own) {
        Ok(suspects) => (suspects, unusable::reason(&inquiry)),
        Err(error @ Error::CannotStart { .. }) => (None, Some(format!("{error}."))),
        Err(error) => return Err(error),
    };
    check_interrupt()?;

    // The numbers of a program that ignores its input are no failure of its own.
    let failure =
        inquiry.simplest_failure().filter(|it| unusable.is_none() || it.how != How::WrongAnswer);
    let saved = options.out.as_deref().zip(failure);
    let report = Report {
        inquiry: &inquiry,
        unusable,
        failure,
        findings: suspects.as_ref().map(|it| it.findings(&inquiry)).unwrap_or_default(),
        saved_as: saved.map(|(path, _)| output::for_a_shell(path)),
    };
    progress.finish();
    output::print(&match options.format {
        TextOrJson::Text => output::prose(&[oddities, report.text()].concat()),
        TextOrJson::Json => {
            oddities.chunks(1).for_each(|oddity| output::remark(output::prose(oddity).trim_end()));
            output::json(&report.json())?
        }
    })?;
    if let Some((path, failure)) = saved {
        output::write_whole(path, failure.attempt.case.text().as_bytes())?;
        output::remark(&format!("Wrote {}", words::printable(&path.display().to_string())));
    }
    Ok(if report.verdict() == "passes" { Status::Success } else { Status::Failed })
}

/// Runs the program for as long as that tells something. It gives the suspects if it fails.
fn investigate(inquiry: &mut Inquiry<'_>, own: Vec<Own>) -> Result<Option<Suspects>, Error> {
    let (day, seed) = (inquiry.day, inquiry.options.seed);
    let exercises = day
        .exercises()
        .ok_or_else(|| Error::Usage(format!("{} has no inputs to check with", day.name())))?;
    for Own { source, bytes, case } in own {
        inquiry.try_given(case, &bytes, Origin::Own(source.name()))?;
    }
    // However long those took, three quarters of the time are left for the rest.
    let latest_start = Instant::now().checked_sub(inquiry.options.seconds / 4);
    inquiry.started = inquiry.started.max(latest_start.unwrap_or(inquiry.started));

    let mut hunt = Hunt::new(exercises, seed);
    hunt.open(inquiry)?;
    hunt.look_for_built_in_size(inquiry)?;
    if unusable::reason(inquiry).is_some() {
        return Ok(None);
    }
    let mut pool = Pool::new(day, inquiry.built_in, !seed);
    hunt.find_failure(inquiry, &mut pool)?;
    if inquiry.failures().next().is_none() {
        return Ok(None);
    }

    inquiry.is_reading_settled = true;
    let mut suspects = Suspects::all(inquiry);
    suspects.investigate(inquiry, &mut pool)?;
    hunt.find_small_failure(inquiry)?;
    shrink::shrink(inquiry)?;
    // Shrinking may have brought out a failure in the other part.
    suspects.investigate(inquiry, &mut pool)?;
    suspects.update(inquiry);
    Ok(Some(suspects))
}

fn own_inputs(options: &CheckOptions) -> Result<Vec<Own>, Error> {
    let mut own: Vec<Own> = Vec::new();
    for source in if options.paths.is_empty() { Vec::new() } else { input::find(&options.paths) } {
        let source = source.map_err(|(_, error)| error)?.held();
        let input = source.load(options.reading.taken_as)?;
        if options.day.is_some_and(|day| !engine::is_same_day(day, input.day)) {
            continue;
        } else if own
            .first()
            .is_some_and(|first| !engine::is_same_day(first.case.input.day, input.day))
        {
            return Err(Error::Usage(
                "these inputs are for several days; choose one with --day".to_owned(),
            ));
        }
        let case = Case::new(input, &Part::BOTH, Settings::default());
        for part in Part::BOTH {
            case.answer(part).map_err(|stop| {
                source.blame(Problem::other(format!("{part} is not solved: {stop}")))
            })?;
        }
        let bytes = source.read().map_err(|problem| source.blame(problem))?;
        own.push(Own { source, bytes, case });
    }
    if own.is_empty() && !options.paths.is_empty() {
        return Err(Error::Usage("no input is for the chosen --day".to_owned()));
    }
    Ok(own)
}

/// Refuses an `--out` that would replace one of the inputs, the program, or any real input.
fn check_free(path: &Path, own: &[Own], options: &CheckOptions) -> Result<(), Error> {
    let words = shlex::split(&options.program).unwrap_or_default().into_iter().map(PathBuf::from);
    let mut others = words.chain(options.running.input_file.clone()).map(Source::File);
    let is_real = || {
        let read = input::read_file(path)
            .ok()
            .and_then(|bytes| Days::ALL.read(&bytes, None, &output::clock).ok());
        read.is_some_and(|read| {
            read.input.puzzle.exercise().is_some_and(|it| it.unreal_size().is_none())
        })
    };
    if own.iter().any(|own| own.source.is_at(path))
        || others.any(|it| it.is_at(path))
        || (path.is_file() && is_real())
    {
        return Err(Problem::other("this is your input or your program; give --out another name")
            .of(path.display()));
    }
    Ok(())
}

/// The day whose example the program answers rightly, or else the only one that it answers at all.
fn guess_day(program: &Program, options: &CheckOptions) -> Result<&'static dyn Day, Error> {
    let mut answering = Vec::new();
    for &day in Days::ALL.0 {
        let Some(case) = day.exercises().and_then(|it| Case::fair(day, it.example())) else {
            continue;
        };
        let ran = match program
            .run(case.text().as_bytes(), options.running.timeout.unwrap_or(Duration::from_secs(5)))
        {
            // The check itself will say so.
            Err(Error::CannotStart { .. }) => return Ok(day),
            ran => ran?,
        };
        let numbers =
            program.numbers(&ran).into_iter().filter_map(|number| number.value).collect_vec();
        if Part::BOTH.iter().any(|&part| {
            case.answer(part)
                .is_ok_and(|right| right.is_some_and(|right| numbers.contains(&right.into())))
        }) {
            return Ok(day);
        }
        answering.extend((ran.ending == Ending::Finished && !numbers.is_empty()).then_some(day));
    }
    let unknown = || {
        Error::Usage(format!(
            "cannot tell which day the program solves; give your input, or --day: {}",
            Days::ALL.listed(Days::ALL.0)
        ))
    };
    answering.into_iter().exactly_one().map_err(|_| unknown())
}
