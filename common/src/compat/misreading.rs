//! A table of mistakes whose rows do not combine, as those of `authoring::predict` do.

use crate::Part;
use crate::mistake::{Mistake, Trial};

/// One row of a table of mistakes.
#[derive(Clone, Copy, Debug)]
pub struct Misreading<Rules: 'static> {
    /// The name and the advice.
    pub mistake: Mistake,
    /// The parts whose answers it can change.
    pub parts: &'static [Part],
    /// The changed rules: several where people make the mistake in several ways.
    pub rules: &'static [Rules],
}

impl<Rules> Misreading<Rules> {
    /// The mistakes in `table` that can change `part`.
    pub fn list(table: &[Self], part: Part) -> Vec<Mistake> {
        table.iter().filter(|row| row.parts.contains(&part)).map(|row| row.mistake).collect()
    }

    /// Puts each form of `mistake` on `trial`, until one gives the claimed answer.
    pub fn try_each(
        table: &[Self],
        mistake: Mistake,
        part: Part,
        trial: impl FnMut(&Rules) -> Trial,
    ) -> Trial {
        let rows = table.iter().filter(|row| row.mistake == mistake && row.parts.contains(&part));
        rows.flat_map(|row| row.rules).map(trial).find_map(Result::transpose).transpose()
    }
}
