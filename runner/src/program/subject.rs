//! A program as a [`Subject`], with each way that an input can be put before it.

use std::path::{Path, PathBuf};

use diagnosis::check::{
    Copied, Delivery, InputFile, Limits, Obstacle, OwnInput, Pasted, Run, Stopped, Subject,
};
use itertools::Itertools;

use super::{Program, peak};
use crate::error::Error;
use crate::input;

/// The places of this many of the user's inputs are tried, the largest first.
const MOST_FILES: usize = 4;

pub struct Delivered {
    program: Program,
    destinations: Vec<Destination>,
    /// Why the input in a source cannot be replaced.
    doubt: Option<Obstacle>,
    chosen: Option<Delivery>,
    decoy: Option<InputFile>,
}

/// A file in the private copy from which the program may get its input.
struct Destination {
    delivery: Delivery,
    path: PathBuf,
    original: Vec<u8>,
    /// For a source, where the input stands in it.
    pasted: Option<Pasted>,
    /// Whether it holds the user's largest input. A smaller one may be for a self-test, so it is
    /// left as it is unless it is chosen.
    is_main: bool,
}

impl Delivered {
    pub fn new(program: Program, own: &[OwnInput]) -> Self {
        let mut this =
            Self { program, destinations: Vec::new(), doubt: None, chosen: None, decoy: None };
        if this.given_delivery() == Delivery::Stdin {
            let largest_first = own.iter().sorted_by_key(|it| it.case.extent()).rev().collect_vec();
            this.find_files(&largest_first);
            largest_first.first().inspect(|main| this.find_sources(main));
        }
        this
    }

    /// Whether a run on another input changes a file that the program may be built from.
    pub fn may_rebuild(&self) -> bool {
        let ways = self.chosen.clone().map_or_else(|| self.deliveries(), |chosen| vec![chosen]);
        ways.iter().any(|way| matches!(way, Delivery::File(_) | Delivery::Source(_)))
    }

    /// The most memory that it holds on this input, from a run of its own.
    pub fn peak_bytes(&self, input: &InputFile, limits: Limits) -> Result<Option<u64>, Error> {
        let Some(prefix) = peak::prefix() else { return Ok(None) };
        self.put(input)?;
        Ok(self.program.run(&prefix, &input.bytes, limits)?.stdout.parse().ok())
    }

    /// The way that the command line says.
    fn given_delivery(&self) -> Delivery {
        match &self.program.input_file {
            Some(name) => Delivery::File(name.display().to_string()),
            None if self.program.takes_a_path() => Delivery::Argument,
            None => Delivery::Stdin,
        }
    }

    fn find_files(&mut self, own: &[&OwnInput]) {
        let copied = own.iter().filter(|it| self.program.copy_of(Path::new(&it.name)).is_some());
        self.destinations.extend(copied.take(MOST_FILES).enumerate().map(|(rank, own)| {
            Destination {
                delivery: Delivery::File(own.name.clone()),
                path: PathBuf::from(&own.name),
                original: own.bytes.clone(),
                pasted: None,
                is_main: rank == 0,
            }
        }));
    }

    fn find_sources(&mut self, own: &OwnInput) {
        let text = own.case.text();
        for path in self.program.sources() {
            let is_an_input =
                |it: &Destination| same_file::is_same_file(&it.path, &path).unwrap_or(false);
            // From the copy, where the paths in it no longer lead to the user's files.
            let source = self.program.copy_of(&path).and_then(|it| input::read_file(&it).ok());
            let source = source.and_then(|it| String::from_utf8(it).ok());
            let Some(source) = source.filter(|_| !self.destinations.iter().any(is_an_input)) else {
                continue;
            };
            let name = path.file_name().unwrap_or_default().display().to_string();
            match Pasted::find(&source, &text) {
                Ok(None) => {}
                Ok(pasted) => self.destinations.push(Destination {
                    delivery: Delivery::Source(name),
                    path,
                    original: source.into_bytes(),
                    pasted,
                    is_main: true,
                }),
                Err(why) => self.doubt = Some(Obstacle::Pasted { source: name, why }),
            }
        }
    }

    /// Writes the input where it is to be read, and the decoy or the user's own file elsewhere.
    fn put(&self, input: &InputFile) -> Result<(), Error> {
        for to in &self.destinations {
            let is_chosen = self.chosen.as_ref().map_or(to.is_main, |it| *it == to.delivery);
            let content =
                if is_chosen { Some(input) } else { self.decoy.as_ref().filter(|_| to.is_main) };
            let bytes = match (content, &to.pasted) {
                (Some(file), Some(pasted)) => &pasted.with(&file.text).into_bytes(),
                (Some(file), None) => &file.bytes,
                (None, _) => &to.original,
            };
            self.program.put(&to.path, bytes)?;
        }
        Ok(())
    }
}

impl Subject for Delivered {
    fn run(&mut self, input: &InputFile, limits: Limits) -> Result<Run, Stopped> {
        self.put(input)?;
        Ok(self.program.run(&[], &input.bytes, limits)?)
    }

    fn deliveries(&self) -> Vec<Delivery> {
        let found = self.destinations.iter().map(|to| to.delivery.clone());
        [self.given_delivery()].into_iter().chain(found).collect()
    }

    fn deliver_by(&mut self, delivery: Option<&Delivery>, decoy: Option<&InputFile>) {
        (self.chosen, self.decoy) = (delivery.cloned(), decoy.cloned());
    }

    fn obstacle(&self) -> Option<Obstacle> {
        self.program.shell_advice.clone().or_else(|| self.doubt.clone())
    }

    fn copied(&self) -> Option<Copied> {
        self.program.copy.as_ref().map(|copy| copy.copied())
    }

    fn caveats(&self) -> Vec<String> {
        self.program.copy.as_ref().map(|copy| copy.hints()).unwrap_or_default()
    }
}
