//! `runner generate`.

use common::SizeError;

use crate::cli::GenerateOptions;
use crate::error::{Error, Finished, Status};
use crate::output;

pub fn run(options: &GenerateOptions) -> Finished {
    let &GenerateOptions { day, size, seed, tricky } = options;
    let progress = output::Progress::new("Generating");
    let input = if tricky { Ok(day.generate_tricky(seed)) } else { day.generate(size, seed) };
    drop(progress);
    output::print(&match input {
        Ok(input) if !input.is_empty() => input,
        Ok(_) => return Err(Error::lacking(day, "generator of tricky inputs")),
        Err(SizeError::NoGenerator) => return Err(Error::lacking(day, "generator of inputs")),
        Err(error) => return Err(Error::Usage(format!("--size: {error}"))),
    })?;
    Ok(Status::Success)
}
