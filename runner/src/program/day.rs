//! `{day}`, which stands for the day's number in a command and in `--input-file`.

use std::path::PathBuf;

use common::Day;
use itertools::Itertools;

use crate::cli::ProgramOptions;

/// The `text` with the day's number in place of each `{day}`. A shell's `${day}` is left alone.
pub fn for_day(text: &str, day: &dyn Day) -> String {
    let number = day.day().to_string();
    text.split("${day}").map(|piece| piece.replace("{day}", &number)).join("${day}")
}

impl ProgramOptions {
    /// Whether `{day}` stands in the `command` or in `--input-file`.
    pub fn varies_by_day(&self, command: &str) -> bool {
        let name = self.input_file.as_ref().and_then(|it| it.to_str());
        name.into_iter().chain([command]).any(|it| it.replace("${day}", "").contains("{day}"))
    }

    /// The name that `--input-file` gives for this `day`.
    pub fn input_file_for(&self, day: Option<&dyn Day>) -> Option<PathBuf> {
        let name = self.input_file.as_ref()?;
        Some(name.to_str().zip(day).map_or(name.clone(), |(name, day)| for_day(name, day).into()))
    }
}
