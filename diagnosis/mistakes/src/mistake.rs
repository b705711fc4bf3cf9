//! Tracing a wrong answer to the mistake that gives it.

use std::ops::RangeInclusive;

use common::{OverBudget, Part, Step};

/// A known way to get a puzzle wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    name: &'static str,
    advice: &'static str,
}

impl Mistake {
    /// A mistake with a stable `name` and a sentence of `advice`.
    pub const fn new(name: &'static str, advice: &'static str) -> Self {
        Self { name, advice }
    }

    /// The name, such as `start-counted`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// How to mend it.
    pub fn advice(self) -> &'static str {
        self.advice
    }
}

/// The answer that somebody got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The part that it answers.
    pub part: Part,
    /// The number.
    pub answer: u64,
}

/// The evidence, if a mistake gives exactly the claimed answer.
pub type Trial = Result<Option<Evidence>, OverBudget>;

/// What is known about how a mistake led to an answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// The first step of the mistaken route that breaks a rule, if any does.
    pub breach: Option<Breach>,
    /// For a map that was cut off, the margins past the goal that give the answer.
    pub margins: Option<RangeInclusive<u64>>,
}

/// A step that breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    /// The step's number; the start is 0.
    pub index: usize,
    /// The step.
    pub step: Step,
    /// What is wrong with it, as a clause.
    pub rule: String,
}
