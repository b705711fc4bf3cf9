//! Which inputs a user's program may race on: those of its own days, on which it is right.
//!
//! Without `{day}` in its command, a program is first tried on one or two inputs of each day. If it
//! prints a right answer for some days, it passes over those for which it prints no number, and
//! those that another program gets right.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use common::{Day, Outcome, Part, Solution};
use diagnosis::check::{self, Limits, OwnInput, RightRun, Subject, TrialLimits};
use engine::solve::{PartRun, Run};
use engine::{DEFAULT_SEED, Days, Input, words};
use itertools::{Itertools, chain, iproduct};

use super::{Launcher, Racer};
use crate::bench::{Workload, sizes};
use crate::check::can_be_checked;
use crate::cli::BenchOptions;
use crate::error::{Error, Problem};
use crate::input::Source;
use crate::output::{self, Progress};
use crate::program::{Delivered, Program, for_day};

const TIMEOUT: Duration = Duration::from_secs(120);

/// A racer for each program and input that it is right on, and an error for each other.
pub(super) fn admit<'a>(
    workloads: &'a [Workload<'a>],
    options: &BenchOptions,
    progress: &Progress,
    errors: &mut Vec<Error>,
) -> Result<Vec<Racer<'a>>, Error> {
    let of_day = |&day: &&'static dyn Day| {
        workloads.iter().filter(|it| engine::is_same_day(it.day, day)).collect_vec()
    };
    let mut days = Days::ALL.0.iter().map(of_day).filter(|it| !it.is_empty()).collect_vec();
    let mut unfit = days
        .extract_if(.., |it| !can_be_checked(it[0].day))
        .map(|it| Error::lacking(it[0].day, "generator of test inputs, which --program needs"))
        .collect_vec();
    // Such a day is no reason to fail a race on the others.
    if days.is_empty() {
        errors.append(&mut unfit);
    }
    unfit.iter().for_each(|why| output::remark(&format!("note: {why}.")));

    // For each program and day, whether it seems right there, or `None` if it prints no number.
    let mut signs: Vec<Vec<Option<bool>>> = Vec::new();
    for command in &options.program {
        // A plain command mostly solves one day, and a folder may hold several.
        let is_plain = days.len() > 1 && !options.running.varies_by_day(command);
        let sign = |it: &Vec<&Workload<'_>>| match is_plain {
            true => is_for(command, it, options, progress),
            false => Ok(Some(true)),
        };
        signs.push(days.iter().map(sign).try_collect()?);
    }

    let mut racers = Vec::new();
    for ((command, own_signs), (at, of_day)) in
        iproduct!(options.program.iter().zip(&signs), days.iter().enumerate())
    {
        let is_anothers = signs.iter().any(|it| it[at] == Some(true));
        // If it seems to be for no day, the full trials can say what is wrong.
        if own_signs.contains(&Some(true)) && own_signs[at].is_none_or(|it| !it && is_anothers) {
            let day = of_day[0].day.name();
            let names = of_day.iter().map(|it| &it.report.name).join(", ");
            let note =
                format!("note: `{command}` seems not to be for {day}, so it passes over {names}.");
            output::remark(&words::printable(&note));
            continue;
        }
        let results = match racers_for(command, of_day, options, progress) {
            Err(missing @ Error::CannotStart(_)) if options.running.varies_by_day(command) => {
                errors.push(Problem::other(missing).of(&of_day[0].report.name));
                continue;
            }
            results => results?,
        };
        for (workload, result) in of_day.iter().zip(results) {
            match result {
                Ok(racer) => racers.push(racer),
                Err(why) => {
                    let command = for_day(command, workload.day);
                    let problem = Problem::other(format!("`{command}` is not timed: it {why}"));
                    errors.push(problem.of(&workload.report.name));
                }
            }
        }
    }
    Ok(racers)
}

/// The program for a day, ready to be given inputs in place of the user's `own`, with its time
/// limit for one run and the options for trying it.
fn prepare(
    command: &str,
    day: &dyn Day,
    own: &[OwnInput],
    options: &BenchOptions,
) -> Result<(Delivered, Duration, check::Options), Error> {
    let paths = own.iter().map(|it| PathBuf::from(&it.name)).collect_vec();
    let program = Program::new(command, Some(day), &options.running, &paths)?;
    let time = options.running.timeout.unwrap_or(TIMEOUT);
    let chosen = options.running.for_a_check(options.solve.part, time, DEFAULT_SEED);
    Ok((Delivered::new(program, own), time, chosen))
}

/// Whether the program prints a right answer for one of the first two of a day's `workloads`. The
/// second is for a program that is for this day, but has a bug that shows on the first. It is
/// `None` if the program prints no number for them.
fn is_for(
    command: &str,
    workloads: &[&Workload<'_>],
    options: &BenchOptions,
    progress: &Progress,
) -> Result<Option<bool>, Error> {
    let day = workloads[0].day;
    let own: Vec<OwnInput> = workloads.iter().map(|it| own_input(it)).try_collect()?;
    let (mut subject, time, chosen) = prepare(command, day, &own, options)?;
    let mut sign = None;
    for input in own.iter().take(2) {
        if sign != Some(true) {
            sign = sign.max(check::is_answered(&mut subject, day, input, &chosen, time, progress)?);
        }
    }
    Ok(sign)
}

/// For each of one day's `workloads`, the program as a racer, or else what is wrong with it. With
/// `--sizes`, the list ends before the sizes that it is too slow for.
fn racers_for<'a>(
    command: &str,
    workloads: &[&'a Workload<'a>],
    options: &BenchOptions,
    progress: &Progress,
) -> Result<Vec<Result<Racer<'a>, String>>, Error> {
    let day = workloads[0].day;
    let inputs: Vec<OwnInput> = workloads.iter().map(|it| own_input(it)).try_collect()?;
    let (own, patience) = match options.sizes.is_empty() {
        true => (inputs.clone(), Duration::MAX),
        false => (sizes::own_inputs(options, day)?, sizes::patience(options)),
    };
    let (mut subject, time, chosen) = prepare(command, day, &own, options)?;
    let limits = TrialLimits { timeout: time, patience };
    let checked =
        check::check_for_race(&mut subject, day, &own, &inputs, &chosen, limits, progress)?;
    if let Some(forecast) = checked.too_slow {
        let size = &workloads[checked.results.len()].report.name;
        sizes::say_dropped(&format!("`{command}`"), size, forecast);
    }
    let advice =
        subject.obstacle().map_or("`runner check` can find out why".to_owned(), |it| it.describe());
    let place = subject.copied().map(|it| it.describe());
    let mut sentences =
        chain!([format!("{}.", advice.trim_end_matches('.'))], place, subject.caveats());
    let advice = sentences.join(" ");
    let launcher = Launcher::shared(
        subject,
        Limits { time, build_time: Limits::FIRST_BUILD, memory_mib: chosen.memory_mib },
    );

    let part_run = |(part, answer): (Part, Option<u64>)| {
        let solution = Solution::from(answer.map_or(Outcome::NoRoute, Outcome::Solved));
        PartRun { part, solution, time: Duration::ZERO }
    };
    let results = workloads.iter().zip(checked.results).map(|(&workload, result)| {
        let RightRun { file, answers, time } = result.map_err(|why| format!("{why}. {advice}"))?;
        let parts = answers.into_iter().map(part_run).collect();
        Ok(Racer {
            workload,
            launcher: Rc::clone(&launcher),
            command: Some(command.to_owned()),
            delivery: checked.delivery.clone(),
            file,
            run: Run { algorithm: day.algorithms()[0], parse_time: time, parts },
            example: checked.example.clone(),
        })
    });
    Ok(results.collect())
}

fn own_input(workload: &Workload<'_>) -> Result<OwnInput, Error> {
    let name = workload.report.name.clone();
    let input = Input::parse(workload.day, &workload.bytes)
        .map_err(|error| Problem::other(error).of(&name))?;
    Source::Held { name, bytes: workload.bytes.clone() }.as_own(input)
}
