//! A program as a [`Subject`], with each way that an input can be put before it.

use std::path::{Path, PathBuf};

use engine::check::{Delivery, Limits, OwnInput, Pasted, Run, Stopped, Subject};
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
    doubt: Option<String>,
    chosen: Option<Delivery>,
    decoy: Option<String>,
}

/// A file in the private copy from which the program may get its input.
struct Destination {
    delivery: Delivery,
    path: PathBuf,
    original: Vec<u8>,
    /// For a source, where the input stands in it.
    pasted: Option<Pasted>,
    /// A smaller input may be a self-test's, and is left as it is.
    takes_decoy: bool,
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
        let delivery = self.chosen.clone().unwrap_or_else(|| self.given_delivery());
        matches!(delivery, Delivery::File(_) | Delivery::Source(_))
    }

    /// The most memory that it holds on this input, from a run of its own.
    pub fn peak_bytes(&self, input: &[u8], limits: Limits) -> Result<Option<u64>, Error> {
        let Some(prefix) = peak::prefix() else { return Ok(None) };
        self.put_everywhere(input)?;
        Ok(self.program.run(&prefix, input, limits)?.stdout.parse().ok())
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
                takes_decoy: rank == 0,
            }
        }));
    }

    fn find_sources(&mut self, own: &OwnInput) {
        let text = own.case.text();
        for path in self.program.sources() {
            let is_an_input =
                |it: &Destination| same_file::is_same_file(&it.path, &path).unwrap_or(false);
            let source = input::read_file(&path).ok().and_then(|it| String::from_utf8(it).ok());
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
                    takes_decoy: true,
                }),
                Err(why) => {
                    self.doubt = Some(format!(
                        "Your input seems to be written into {name}, but cannot be replaced there: {why}."
                    ));
                }
            }
        }
    }

    fn put_everywhere(&self, input: &[u8]) -> Result<(), Error> {
        for to in &self.destinations {
            let decoy = self.decoy.as_deref().filter(|_| to.takes_decoy).map(str::as_bytes);
            let content =
                if self.chosen.as_ref() == Some(&to.delivery) { Some(input) } else { decoy };
            let source = content
                .zip(to.pasted.as_ref())
                .map(|(input, pasted)| pasted.with(&String::from_utf8_lossy(input)));
            let bytes = source.as_deref().map(str::as_bytes).or(content);
            self.program.put(&to.path, bytes.unwrap_or(&to.original))?;
        }
        Ok(())
    }
}

impl Subject for Delivered {
    fn run(&mut self, input: &[u8], limits: Limits) -> Result<Run, Stopped> {
        self.put_everywhere(input)?;
        Ok(self.program.run(&[], input, limits)?)
    }

    fn deliveries(&self) -> Vec<Delivery> {
        let found = self.destinations.iter().map(|to| to.delivery.clone());
        [self.given_delivery()].into_iter().chain(found).collect()
    }

    fn deliver_by(&mut self, delivery: &Delivery, decoy: Option<&str>) {
        (self.chosen, self.decoy) = (Some(delivery.clone()), decoy.map(str::to_owned));
    }

    fn obstacle(&self) -> Option<String> {
        self.program.shell_advice.clone().or_else(|| self.doubt.clone())
    }

    fn caveats(&self) -> Vec<String> {
        self.program.copy.as_ref().map(|copy| copy.hints()).unwrap_or_default()
    }
}
