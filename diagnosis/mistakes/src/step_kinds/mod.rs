//! Describing a bug that is on no list, by the kind of step that the program gets wrong.
//!
//! A program whose answers are too low takes a step that the rules forbid. One whose answers are too
//! high misses a step that they allow. Each step has a few plain *facts*, such as "up" and "into the
//! first row". A *kind* of step is all the steps that share one, two or three facts. Solving an
//! input with one kind allowed, or barred, shows whether that kind gives the program's number.

mod facts;
mod search;

use common::Part;
pub use facts::{Aspect, Fact, Move, Need};
use rustc_hash::FxHashSet;
pub use search::{StepGraph, StepSearch};

use crate::mistake::Mistake;

/// How a program gets a kind of step wrong: it takes illegal ones, or misses legal ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The program takes steps of some kind, though they are illegal.
    Takes,
    /// The program never takes steps of some kind, though they are legal.
    Misses,
}

/// A kind of step, such as "up into the first row", that a program wrongly takes or misses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepKind {
    /// Whether steps of this kind are illegal but taken by a program, or legal but missed.
    pub way: Way,
    /// What these steps have in common, such as going up, as indices into the day's list of facts.
    pub facts: Vec<usize>,
    /// The index of the fact that says most about these steps: what makes them illegal, or else
    /// their first fact. Kinds of step that share it are variations on one idea.
    pub main_fact: usize,
    /// This kind of step in words, beginning with a verb: "walk up into the first row".
    pub deed: String,
    /// The known mistake that getting this kind of step wrong amounts to, if any.
    pub mistake: Option<Mistake>,
}

impl StepKind {
    /// Every kind that one of some `steps` belongs to, with those that have the fewest facts first.
    /// A step is given as the indices of its true facts, in a day's list of `all` its facts.
    fn all(way: Way, steps: FxHashSet<Vec<usize>>, all: &[Fact<()>]) -> Vec<Self> {
        let (mut kinds, mut shorter) = (Vec::new(), vec![Vec::<usize>::new()]);
        for _ in 0..3 {
            let longer = shorter.iter().flat_map(|facts| {
                let comes_later = |&next: &usize| {
                    facts.last().is_none_or(|&it| all[it].aspect < all[next].aspect)
                };
                (0..all.len()).filter(comes_later).map(|next| [&facts[..], &[next]].concat())
            });
            let is_met = |facts: &Vec<usize>| {
                steps.iter().any(|step| facts.iter().all(|it| step.contains(it)))
            };
            shorter = longer.filter(is_met).collect();
            let has_offence =
                |facts: &[usize]| facts.iter().any(|&it| all[it].aspect == Aspect::Offence);
            let due = shorter.iter().filter(|facts| has_offence(facts) == (way == Way::Takes));
            kinds.extend(due.map(|facts| Self::new(way, facts.clone(), all)));
        }
        kinds
    }

    /// The kind of step that has the facts, such as going up, at these `indices` of `all`.
    fn new(way: Way, indices: Vec<usize>, all: &[Fact<()>]) -> Self {
        let facts: Vec<&Fact<()>> = indices.iter().map(|&index| &all[index]).collect();
        let (mut deed, mut stands_still) = ("walk".to_owned(), false);
        for (at, fact) in facts.iter().enumerate() {
            let follows_a_direction = at == 1 && facts[0].aspect == Aspect::Direction;
            let clause = fact.words.strip_prefix("that ");
            let joins = at == 0 || follows_a_direction || clause.is_some();
            if fact.is_a_verb && at == 0 {
                (deed, stands_still) = (fact.words.to_owned(), true);
            } else if fact.is_a_verb {
                // "Change to the gear" and "change to a tool that the region bars" share their verb.
                deed += &fact.words[fact.words.find(" that ").unwrap_or(0)..];
            } else if let Some(clause) = clause.filter(|_| deed.contains(" that ")) {
                deed.extend([" and ", clause]);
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

/// An input whose steps, legal and illegal, can be told apart by their kinds.
pub trait KindsOfStep {
    /// The `part` as a graph of legal and illegal steps, or `None` if the part is no search.
    fn steps(&self, part: Part) -> Option<Box<dyn StepSearch + '_>>;
}
