//! `runner check`: the files and the process for [`diagnosis::check`].

use std::path::{Path, PathBuf};

use common::Day;
use diagnosis::check::{self, Options, OwnInput, Subject, Verdict};
use diagnosis::prose::Passage;
use engine::{Days, Input, words};
use itertools::Itertools;

use crate::cli::{CheckOptions, TextOrJson};
use crate::error::{Error, Finished, Problem, Status};
use crate::input::{self, Source};
use crate::output::{self, Progress};
use crate::program::{Delivered, Program, check_interrupt};

pub fn run(options: &CheckOptions) -> Finished {
    let (sources, inputs) = inputs_at_paths(options)?;
    let own = own_inputs(&sources, inputs, options)?;
    let stated =
        own.first().map(|own| own.case.input.day).or(options.day).or(options.reading.taken_as);
    if let Some(day) = stated.filter(|&day| !can_be_checked(day)) {
        return Err(Error::lacking(day, "generator of test inputs, which `check` needs"));
    }
    let fixed_name = options.running.input_file_for(stated).map(Source::File);
    let check_out = || {
        options.out.as_deref().map_or(Ok(()), |out| check_free(out, &sources, fixed_name.as_ref()))
    };
    check_out()?;
    // First, since that may be the whole bug.
    let oddity = |own: &OwnInput| {
        Some(format!("{}: {}", own.name, diagnosis::oddity::oddity(&own.case.input)?))
    };
    let oddities = own.iter().filter_map(oddity).map(Passage::Paragraph).collect_vec();

    let paths = own.iter().map(|own| PathBuf::from(&own.name)).collect_vec();
    let mut subject =
        Delivered::new(Program::new(&options.program, stated, &options.running, &paths)?, &own);
    let chosen = options.running.for_a_check(options.part, options.seconds, options.seed);
    let chosen = Options { is_hint: options.hint, ..chosen };
    let progress = Progress::tallying("Checking", "inputs tried");
    let day = stated.map_or_else(|| guess_day(&mut subject, &chosen, &progress), Ok)?;
    let report = check::check(&mut subject, day, &own, &chosen, &progress)?;
    progress.finish();

    let saved = options.out.as_deref().zip(report.failing_input());
    let saved_as = saved.as_ref().map(|(path, _)| output::for_a_shell(path));
    output::print(&match options.format {
        TextOrJson::Text => output::prose(
            &[oddities, report.text(saved_as.as_deref(), output::prose_width())].concat(),
        ),
        TextOrJson::Json => {
            oddities.chunks(1).for_each(|oddity| output::remark(output::prose(oddity).trim_end()));
            output::json(&report.json())?
        }
    })?;
    if let Some(obstacle) = subject.obstacle().filter(|_| report.verdict() == Verdict::Fails) {
        output::remark(&words::printable(&format!("note: {}", obstacle.describe())));
    }
    if let Some((path, bytes)) = saved {
        // Again, since the user may have written to it in the meantime.
        check_out()?;
        output::write_whole(path, &bytes)?;
        output::remark(&format!("Wrote {}", words::printable(&path.display().to_string())));
    }
    check_interrupt()?;
    Ok(if report.verdict() == Verdict::Passes { Status::Success } else { Status::Failed })
}

/// Whether somebody's program for `day` can be tried on inputs that we make.
pub fn can_be_checked(day: &dyn Day) -> bool {
    mistakes::fair_inputs(day).is_some()
}

/// The inputs that the PATHs lead to, of whatever day, and where each is from.
fn inputs_at_paths(options: &CheckOptions) -> Result<(Vec<Source>, Vec<Input>), Error> {
    let found = if options.paths.is_empty() { Vec::new() } else { input::find(&options.paths) };
    let (files, mut inputs) = (found.len(), Vec::new());
    for given in found {
        let given = given.map_err(|(_, error)| error)?.held();
        let read = given.parse(options.reading.taken_as).map_err(|it| given.source.blame(it))?;
        let input = read.map(|read| given.source.noted(read));
        inputs.extend(input.map(|input| (given.source, input)));
    }
    input::say_passed_over(files - inputs.len());
    Ok(inputs.into_iter().unzip())
}

fn own_inputs(
    sources: &[Source],
    inputs: Vec<Input>,
    options: &CheckOptions,
) -> Result<Vec<OwnInput>, Error> {
    let mut own: Vec<OwnInput> = Vec::new();
    for (source, input) in sources.iter().zip(inputs) {
        let is_another = |day: &dyn Day| !engine::is_same_day(day, input.day);
        if options.day.is_some_and(is_another) {
            continue;
        } else if own.first().is_some_and(|first| is_another(first.case.input.day)) {
            let advice = "these inputs are for several days; choose one with --day";
            return Err(Error::Usage(advice.to_owned()));
        }
        own.push(source.as_own(input)?);
    }
    if own.is_empty() && !options.paths.is_empty() {
        return Err(Error::Usage(
            "no input is for a day of ours, or for the chosen --day".to_owned(),
        ));
    }
    Ok(own)
}

/// Refuses an `--out` that would replace anything but what an earlier `--out` could have written.
fn check_free(path: &Path, sources: &[Source], fixed_name: Option<&Source>) -> Result<(), Error> {
    let is_dispensable = !path.is_file()
        || input::read_file(path)
            .is_ok_and(|bytes| bytes.is_empty() || check::is_a_small_input(&bytes, Days::ALL.0));
    if is_dispensable && !sources.iter().chain(fixed_name).any(|it| it.is_at(path)) {
        return Ok(());
    }
    let advice = "it is your input, or something other than a small one; give --out another name";
    Err(Problem::other(advice).of(path.display()))
}

fn guess_day(
    subject: &mut Delivered,
    options: &Options,
    progress: &Progress,
) -> Result<&'static dyn Day, Error> {
    let days: Vec<&dyn Day> =
        Days::ALL.0.iter().copied().filter(|&it| can_be_checked(it)).collect();
    check::guess_day(subject, &days, options, progress)?.ok_or_else(|| {
        let days = Days::ALL.listed(&days);
        let obstacle =
            subject.obstacle().map(|it| format!(". {}", it.describe())).unwrap_or_default();
        Error::Usage(format!(
            "cannot tell which day the program solves; give your input, or --day: {days}{obstacle}"
        ))
    })
}
