//! Declaring an algorithm of your own.

use std::any::Any;
use std::marker::PhantomData;

use super::{Graphs, Meter, Searcher};
use crate::{
    Algorithm, Budget, Outcome, OverBudget, OwnAlgorithm, Part, Solution, Solver, StateGraph,
};

/// An algorithm for one day, whose input is an `Input`. List it among the day's algorithms as
/// `Algorithm::Own(&Method { … })`.
#[derive(Debug)]
pub struct Method<Input> {
    /// The name on the command line and in reports.
    pub name: &'static str,
    /// How it works, in a sentence.
    pub about: &'static str,
    /// Whether it always finds the best answer. If not, its result is shown as an upper bound.
    pub is_exact: bool,
    /// The answer to a part, or `None` for no route. It may [`count`](Meter::count) each state that
    /// it expands, and should return once the meter [`is_spent`](Meter::is_spent).
    pub solve: fn(&Input, Part, &Meter) -> Option<u64>,
}

/// An algorithm for any graph. List it among a day's algorithms with [`Algorithm::of`].
pub trait GraphSearch: 'static {
    /// The name on the command line and in reports.
    const NAME: &str;
    /// How it works, in a sentence.
    const ABOUT: &str;
    /// Whether it always finds a cheapest route. If not, its result is shown as an upper bound.
    const IS_EXACT: bool = true;

    /// The cost of a route through `graph`, or `None` if it finds none. It may
    /// [`count`](Meter::count) each state that it expands, and should return once the meter
    /// [`is_spent`](Meter::is_spent).
    fn search(graph: &impl StateGraph, meter: &Meter) -> Option<u64>;
}

impl Algorithm {
    /// The search `S`, as an algorithm of the day whose input is an `Input`.
    pub const fn of<S: GraphSearch, Input: Graphs>() -> Self {
        Self::Own(&OnGraphs::<S, Input>(PhantomData))
    }
}

impl<Input: Any> OwnAlgorithm for Method<Input> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn about(&self) -> &'static str {
        self.about
    }

    fn solver<'a>(&'a self, input: &'a dyn Any, budget: Budget) -> Option<Box<dyn Solver + 'a>> {
        let input = input.downcast_ref()?;
        Some(Box::new(move |part| {
            let meter = Meter::new(budget);
            as_claimed(meter.conclude((self.solve)(input, part, &meter)), self.is_exact)
        }))
    }
}

struct OnGraphs<S, Input>(PhantomData<fn() -> (S, Input)>);

impl<S: GraphSearch, Input: Graphs> OwnAlgorithm for OnGraphs<S, Input> {
    fn name(&self) -> &'static str {
        S::NAME
    }

    fn about(&self) -> &'static str {
        S::ABOUT
    }

    fn solver<'a>(&'a self, input: &'a dyn Any, budget: Budget) -> Option<Box<dyn Solver + 'a>> {
        let mut solver = input.downcast_ref::<Input>()?.solver_by(Self(PhantomData), budget);
        Some(Box::new(move |part| as_claimed(solver.solve(part), S::IS_EXACT)))
    }
}

impl<S: GraphSearch, Input> Searcher for OnGraphs<S, Input> {
    fn cost(&mut self, graph: &impl StateGraph, meter: &Meter) -> Option<u64> {
        S::search(graph, meter)
    }
}

/// No more than an algorithm has shown: one that is not exact gives a bound, and proves nothing by
/// finding no route. One that counts no states has no count.
fn as_claimed(solution: Solution, is_exact: bool) -> Solution {
    let outcome = match solution.outcome() {
        Outcome::Solved(cost) if !is_exact => Outcome::UpperBound(cost),
        Outcome::NoRoute if !is_exact => Outcome::OverBudget(OverBudget::default()),
        outcome => outcome,
    };
    let states = solution.states().filter(|&states| states > 0);
    states.map_or(outcome.into(), |states| Solution::searched(outcome, states))
}
