//! Describing a bug that is on no list, by the kind of step that the program gets wrong.
//!
//! A program whose answers are too low takes a step that the rules forbid. One whose answers are too
//! high misses a step that they allow. Each step has a few plain *facts*, such as "up" and "into the
//! first row". A *kind* of step is all the steps that share one, two or three facts. Solving an
//! input with one kind allowed, or barred, shows whether that kind gives the program's number.

mod facts;
mod search;

pub use facts::{Aspect, Fact, Move};
pub use search::{StepGraph, StepSearch};

use crate::mistake::Mistake;

/// What a program does wrongly with a kind of step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The program takes such steps, though they are illegal.
    Takes,
    /// The program never takes such steps, though they are legal.
    Misses,
}

/// The steps that share some facts, and what a program does wrongly with them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepKind {
    /// Whether the steps are illegal ones that are taken, or legal ones that are missed.
    pub way: Way,
    /// The facts, each as its index in the day's list of facts.
    pub facts: Vec<usize>,
    /// The index of the fact that says most about the kind: what makes its steps illegal, or else
    /// its first fact. Kinds that share this are variations on one idea.
    pub main_fact: usize,
    /// The facts in words, beginning with a verb: "walk up into the first row".
    pub deed: String,
    /// The known mistake that this kind is a form of, if any.
    pub mistake: Option<Mistake>,
}

impl StepKind {
    /// The kind with the facts at these `indices` of a day's list of `all` its facts.
    fn new<More>(way: Way, indices: Vec<usize>, all: &[Fact<More>]) -> Self {
        let facts: Vec<&Fact<More>> = indices.iter().map(|&index| &all[index]).collect();
        let (mut deed, mut stands_still) = ("walk".to_owned(), false);
        for (at, fact) in facts.iter().enumerate() {
            let follows_a_direction = at == 1 && facts[0].aspect == Aspect::Direction;
            let joins = at == 0 || follows_a_direction || fact.words.starts_with("that ");
            if fact.is_a_verb && at == 0 {
                (deed, stands_still) = (fact.words.to_owned(), true);
            } else if fact.is_a_verb {
                // "Change to the gear" and "change to a tool that the region bars" share their verb.
                deed += &fact.words[fact.words.find(" that ").unwrap_or(0)..];
            } else {
                deed.extend([if joins { " " } else { ", " }, fact.words]);
            }
        }
        if stands_still {
            deed = deed.replace(" into ", " in ").replace(" onto ", " on ");
        }
        let main = facts.iter().position(|it| it.aspect == Aspect::Offence).unwrap_or(0);
        let mistake = match facts[..] {
            _ if way == Way::Takes => facts[main].mistake,
            [only] => only.mistake,
            // Never waiting in some place is a form of never waiting.
            [verb, _] if verb.is_a_verb => verb.mistake,
            [first, second] if first.aspect == Aspect::Direction => second.mistake,
            _ => None,
        };
        Self { way, main_fact: indices[main], facts: indices, deed, mistake }
    }
}
