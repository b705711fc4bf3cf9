//! `runner generate`.

use crate::cli::GenerateOptions;
use crate::failure::{Failure, Status};
use crate::{Finished, output};

/// The seed of the inputs in `inputs/`, and of the built-in ones.
pub const DEFAULT_SEED: u64 = 1;

pub fn run(options: &GenerateOptions) -> Finished {
    let &GenerateOptions { day, size, seed, tricky } = options;
    let progress = output::Progress::new("Generating");
    let input = if tricky { Ok(day.generate_tricky(seed)) } else { day.generate(size, seed) };
    drop(progress);
    output::print(&input.map_err(|error| Failure::Usage(format!("--size: {error}")))?)?;
    Ok(Status::Success)
}
