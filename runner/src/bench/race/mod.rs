//! `bench --program`: whole processes of theirs against whole processes of ours.
//!
//! Ratios compare rows that solve the same parts, and a baseline compares a process only with a
//! process. A program that is built from its input, as with `include_str!`, is timed once it has
//! been built. Peak memory is measured in one extra run.

mod admission;

use std::cell::RefCell;
use std::env;
use std::rc::Rc;
use std::time::Duration;

use admission::admit;
use common::{Day, Part};
use diagnosis::check::{self, Delivery, Ending, InputFile, Limits, Stopped, Subject};
use engine::Days;
use engine::solve::Run;
use engine::timing::{self, Contender, Timings};
use itertools::Itertools;

use super::{Entry, Process, Workload};
use crate::cli::{BenchOptions, ProgramOptions};
use crate::error::{Error, Problem};
use crate::output::Progress;
use crate::program::{Delivered, Program};

/// A process that has given the right answers for an input.
struct Racer<'a> {
    workload: &'a Workload<'a>,
    launcher: Rc<RefCell<Launcher>>,
    /// Theirs; ours has none.
    command: Option<String>,
    delivery: Option<Delivery>,
    /// The input as it is delivered.
    file: InputFile,
    run: Run,
    /// The day's example, if it is right on that too. Nearly all of that run is start-up.
    example: Option<InputFile>,
}

/// A program, which the racers for one day share.
struct Launcher {
    subject: Delivered,
    limits: Limits,
    last_input: InputFile,
}

impl Launcher {
    fn shared(subject: Delivered, limits: Limits) -> Rc<RefCell<Self>> {
        Rc::new(RefCell::new(Self { subject, limits, last_input: InputFile::default() }))
    }

    fn run(&mut self, input: &InputFile) -> Result<check::Run, Stopped> {
        self.build_for(input)?;
        self.subject.run(input, self.limits)
    }

    fn peak_bytes(&mut self, input: &InputFile) -> Result<Option<u64>, Error> {
        self.build_for(input)?;
        self.subject.peak_bytes(input, self.limits)
    }

    /// So that the next run includes no build for a new input.
    fn build_for(&mut self, input: &InputFile) -> Result<(), Stopped> {
        if self.subject.may_rebuild() && self.last_input != *input {
            self.subject.run(input, self.limits)?;
            self.last_input = input.clone();
        }
        Ok(())
    }
}

/// The entries, and an error for each program that was not fit to race on some input.
pub(super) fn measure<'a>(
    workloads: &'a [Workload<'a>],
    options: &BenchOptions,
) -> Result<(Vec<Entry<'a>>, Vec<Error>), Error> {
    let progress = Progress::new("Checking the programs' answers");
    let mut errors = Vec::new();
    let mut theirs = admit(workloads, options, &progress, &mut errors)?;
    let mut racers = Vec::new();
    for workload in workloads {
        let rivals = theirs.extract_if(.., |it| std::ptr::eq(it.workload, workload)).collect_vec();
        racers.extend(ours(workload, &rivals, options)?.into_iter().chain(rivals));
    }
    drop(progress);

    // Apart, since a program with its input built in would be rebuilt at every turn.
    let share = |share: f64| options.seconds.map(|seconds| seconds.mul_f64(share));
    let timings = time(racers.iter().map(|it| (it, &it.file)), share(0.7))?;
    let examples = racers.iter().filter_map(|it| Some((it, it.example.as_ref()?)));
    let mut start_ups = time(examples, share(0.3))?.into_iter();

    let entries = racers.into_iter().zip(timings).map(|(racer, timings)| {
        let start_up =
            racer.example.as_ref().and_then(|_| start_ups.next()).map(|timings| timings.total);
        let peak_bytes = racer.launcher.borrow_mut().peak_bytes(&racer.file)?;
        let copied = racer.launcher.borrow().subject.copied();
        let Racer { command, delivery, .. } = racer;
        let process = Process { command, delivery, copied, start_up, peak_bytes };
        Ok::<_, Error>(Entry::new(racer.workload, racer.run, timings, Some(process)))
    });
    Ok((entries.try_collect()?, errors))
}

/// Times each racer on its input, in turns.
fn time<'a>(
    runs: impl Iterator<Item = (&'a Racer<'a>, &'a InputFile)>,
    seconds: Option<Duration>,
) -> Result<Vec<Timings>, Error> {
    // The first error, after which no contender runs again.
    let stopped = &RefCell::new(None);
    let contender = |(racer, file): (&'a Racer<'a>, &'a InputFile)| {
        Contender::new(racer.run.time(), move || {
            let mut stopped = stopped.borrow_mut();
            let time = stopped.is_none().then(|| racer.time(file)).transpose();
            time.map_err(|error| *stopped = Some(error)).ok().flatten().unwrap_or_default().into()
        })
    };
    let progress = Progress::counting("Timing", 1);
    let timings = timing::interleaved(runs.map(contender).collect(), seconds, &progress);
    stopped.take().map_or(Ok(timings), Err)
}

impl Racer<'_> {
    fn time(&self, input: &InputFile) -> Result<Duration, Error> {
        let run = self.launcher.borrow_mut().run(input)?;
        // Ours has run already, and ends in an error only where it is over budget.
        if self.command.is_none() || run.ending == Ending::Finished {
            return Ok(run.time);
        }
        let lapse = Problem::other("a program was right at first, but then crashed or timed out");
        Err(lapse.of(&self.workload.report.name))
    }
}

/// Each of our algorithms, on each set of parts that one of the `rivals` solves.
fn ours<'a>(
    workload: &'a Workload<'a>,
    rivals: &[Racer<'a>],
    options: &BenchOptions,
) -> Result<Vec<Racer<'a>>, Error> {
    let parts = rivals.iter().map(|it| it.run.parts.iter().map(|run| run.part).collect_vec());
    let parts = parts.unique().collect_vec();
    let parts = if parts.is_empty() { vec![options.solve.parts()] } else { parts };
    let as_file = |bytes: &[u8]| InputFile { bytes: bytes.to_vec(), ..InputFile::default() };
    let racer = |(parts, run): (&Vec<Part>, &Run)| {
        let mut run = run.clone();
        run.parts.retain(|run| parts.contains(&run.part));
        let subject = Delivered::new(our_program(workload.day, &run, options)?, &[]);
        // Our searches keep to budgets of their own.
        let limits =
            Limits { time: Duration::MAX, build_time: Duration::ZERO, memory_mib: u64::MAX };
        Ok(Racer {
            workload,
            launcher: Launcher::shared(subject, limits),
            command: None,
            delivery: Some(Delivery::Argument),
            file: as_file(&workload.bytes),
            run,
            example: workload.day.example().map(|it| as_file(it.text.as_bytes())),
        })
    };
    parts.iter().cartesian_product(&workload.solved.runs).map(racer).collect()
}

/// This program, to do as `run` did.
fn our_program(day: &dyn Day, run: &Run, options: &BenchOptions) -> Result<Program, Error> {
    let part = run.parts.iter().exactly_one().ok().map(|only| only.part.number());
    let mut arguments = itertools::chain!(
        // The file that it is given has lost its path, which may be what told its day.
        [format!("{{}} --as {}", Days::ALL.name_of(day))],
        (run.algorithm != day.algorithms()[0]).then(|| format!("--algorithm {}", run.algorithm)),
        options.solve.vector.map(|level| format!("--vector {level}")),
        part.map(|part| format!("--part {part}")),
    );
    let arguments = arguments.join(" ");
    let this = env::current_exe().map_err(|error| Error::cannot_start("runner", &error))?;
    let words = [this.into()].into_iter().chain(arguments.split(' ').map(Into::into));
    Program::of_words(
        words.collect(),
        &ProgramOptions { in_place: true, ..ProgramOptions::default() },
    )
}
