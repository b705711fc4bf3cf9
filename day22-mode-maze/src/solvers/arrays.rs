//! A* on a bucket queue and plain arrays, which reaches far further than `pathfinding` can.

use common::search::BucketQueue;
use common::{Budget, OverBudget, Point, Route, Step};

use crate::cave::Tool;
use crate::regions::BAND;
use crate::state::State;

/// The states that a search has expanded, each with the way that it came.
#[derive(Default)]
pub struct Explored {
    /// For each region and tool, a packed [`Arrival`], or 0. Bands grow as they are needed.
    bands: Vec<Vec<[[u8; 3]; BAND]>>,
}

/// The step into a state, and the tool held before it.
#[derive(Clone, Copy)]
struct Arrival(u8);

impl Arrival {
    const START: Self = Self(u8::MAX);

    fn new(from: State, to: Point) -> Self {
        let (step, tool) = (to - from.region(), from.tool());
        Self(1 + (step.x + 1) as u8 + 3 * (step.y + 1) as u8 + 9 * tool as u8)
    }

    fn source(self, to: Point) -> Option<State> {
        let code = i32::from(self.0 - 1);
        let step = Point::new(code % 3 - 1, code / 3 % 3 - 1);
        Some(State::new(to - step, *Tool::ALL.get(code as usize / 9)?))
    }
}

/// The moves of a cave, under the true rules or under wrong ones.
pub trait Moves {
    /// Gives `visit` each state that is one move from `from`, with the minutes that it takes.
    fn visit_moves(&mut self, from: State, visit: impl FnMut(State, u32));
}

impl Explored {
    /// Expands states, the most promising first, until `is_last` accepts one and its minutes.
    /// `estimate` must never be more than the minutes to go, nor fall by more than a move takes.
    pub fn search(
        &mut self,
        graph: &mut impl Moves,
        estimate: impl Fn(State) -> u32,
        starts: &[State],
        budget: Budget,
        mut is_last: impl FnMut(State, u32) -> bool,
    ) -> Result<Option<(State, u32)>, OverBudget> {
        let mut queue = BucketQueue::default();
        starts
            .iter()
            .for_each(|&start| queue.push(estimate(start).into(), (start, Arrival::START)));

        let mut allowance = budget.array_states();
        while let Some((promise, (state, arrival))) = queue.pop() {
            if *self.slot(state) != 0 {
                continue;
            }
            *self.slot(state) = arrival.0;
            let minutes = promise as u32 - estimate(state);
            if is_last(state, minutes) {
                return Ok(Some((state, minutes)));
            }
            allowance = allowance.checked_sub(1).ok_or(OverBudget::default())?;

            graph.visit_moves(
                state,
                #[inline(always)]
                |next, taken| {
                    if *self.slot(next) == 0 {
                        let promise = minutes + taken + estimate(next);
                        queue.push(promise.into(), (next, Arrival::new(state, next.region())));
                    }
                },
            );
        }
        Ok(None)
    }

    /// The route by which the search came to `last`.
    pub fn route(&mut self, graph: &mut impl Moves, (last, mut minutes): (State, u32)) -> Route {
        let step = |state: State, minutes| {
            Step::new(state.region(), u64::from(minutes)).holding(state.tool().name())
        };
        let (mut state, mut steps) = (last, vec![step(last, minutes)]);
        while let Some(source) = Arrival(*self.slot(state)).source(state.region()) {
            let mut least = u32::MAX;
            graph.visit_moves(source, |next, taken| {
                least = if next == state { least.min(taken) } else { least }
            });
            (state, minutes) = (source, minutes - least);
            steps.push(step(state, minutes));
        }
        steps.into_iter().rev().collect()
    }

    #[inline(always)]
    fn slot(&mut self, state: State) -> &mut u8 {
        let (x, y) = (state.region().x as usize, state.region().y as usize);
        if self.bands.get(y / BAND).is_none_or(|band| band.len() <= x) {
            self.grow(x, y / BAND);
        }
        &mut self.bands[y / BAND][x][y % BAND][state.tool() as usize]
    }

    #[cold]
    fn grow(&mut self, x: usize, band: usize) {
        self.bands.resize(self.bands.len().max(band + 1), Vec::new());
        self.bands[band].resize(x + 1, [[0; 3]; BAND]);
    }
}
