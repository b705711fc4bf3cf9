//! Seeded valleys. Users keep seeds, so what a seed gives must never change.

use common::generate::Dice;
use common::search::{Meter, buckets};
use common::{Budget, Grid, Part, Point, Size, SizeError, Solver, StateGraph, Step};

use crate::parse::{LIMIT, MAX_CELLS};
use crate::search::LegGraph;
use crate::solvers::journey;
use crate::{Valley, part1, part2};

const REAL_SIZE: Size = Size::new(120, 25);

/// Up to this many cells, a valley is cheap to solve, and is made to have a route.
const CHECKED_CELLS: u32 = 10_000;

/// One cell in ten of a real valley is clear.
const REAL_CLEAR_PERCENT: u32 = 10;

pub(crate) fn input(size: Option<Size>, seed: u64) -> Result<String, SizeError> {
    let size = size.unwrap_or(REAL_SIZE).check_cells(MAX_CELLS, LIMIT)?;
    Ok(with_route(size, REAL_CLEAR_PERCENT, &mut Dice::new(seed)).to_string())
}

/// A valley of real shape with at least this share of its cells clear. A large one is not checked.
pub fn with_route(size: Size, clear_percent: u32, dice: &mut Dice) -> Valley {
    // A narrow valley at the real density is nearly always blocked, so each try has fewer
    // blizzards. One with none has a route.
    let mut tries = (clear_percent..).map(|percent| roll(size, percent, dice));
    let found = tries.find(|valley| size.width * size.height > CHECKED_CELLS || has_route(valley));
    found.expect("a valley with no blizzards has a route")
}

/// A valley on which taking the first cell as always clear is wrong for both parts.
pub(crate) fn tricky(seed: u64) -> String {
    let misleads = |valley: &Valley| {
        let mut mistaken = journey::solver(valley, |leg| {
            let (graph, meter) =
                (FirstCellClear(LegGraph::new(valley, leg)), Meter::new(Budget::default()));
            leg.arrival(&meter, buckets(&graph, |state| graph.estimate(state), &meter))
        });
        has_route(valley)
            && mistaken.solve(Part::One).outcome() != part1(valley)
            && mistaken.solve(Part::Two).outcome() != part2(valley)
    };
    let mut dice = Dice::new(seed);
    loop {
        let valley = roll(REAL_SIZE, REAL_CLEAR_PERCENT, &mut dice);
        if misleads(&valley) {
            return valley.to_string();
        }
    }
}

/// A leg on which no blizzard is ever in the first cell: the one beside the gap that it leaves.
struct FirstCellClear<'a>(LegGraph<'a>);

impl StateGraph for FirstCellClear<'_> {
    type State = (Point, u32);

    fn start(&self) -> Self::State {
        self.0.start()
    }

    fn moves(&self, (here, minute): Self::State) -> impl Iterator<Item = (Self::State, u32)> {
        let LegGraph { valley, leg, .. } = self.0;
        let (first, next) = (valley.beside(leg.from), (minute + 1) % valley.period);
        self.0
            .moves((here, minute))
            .chain((here.distance(first) <= 1).then_some(((first, next), 1)))
    }

    fn estimate(&self, state: Self::State) -> u32 {
        self.0.estimate(state)
    }

    fn is_goal(&self, state: Self::State) -> bool {
        self.0.is_goal(state)
    }

    fn step(&self, state: Self::State, cost: u64) -> Step {
        self.0.step(state, cost)
    }

    fn index(&self, state: Self::State) -> Option<usize> {
        self.0.index(state)
    }
}

fn has_route(valley: &Valley) -> bool {
    part2(valley).number().is_some()
}

/// The real shape: gaps in opposite corners, and no blizzard in a gap's column that moves
/// up or down.
fn roll(size: Size, clear_percent: u32, dice: &mut Dice) -> Valley {
    let corner = Point::new(size.width as i32 - 1, size.height as i32 - 1);
    let inside = Grid::from_fn(corner, |cell| {
        let headings = if cell.x == 0 || cell.x == corner.x { 2 } else { 4 };
        if dice.roll(100) < clear_percent { b'.' } else { b"<>^v"[dice.roll(headings) as usize] }
    });
    Valley::new(inside, 1, corner.x + 1)
}

/// Blizzards in `percent` of the cells, in the gaps' columns too, so there may be no route.
pub fn unchecked([width, height]: [u32; 2], gaps: [u32; 2], percent: u32, seed: u64) -> Valley {
    let mut dice = Dice::new(seed);
    let cell = |_| if dice.roll(100) < percent { b"<>^v"[dice.roll(4) as usize] } else { b'.' };
    let inside = Grid::new(width as usize, (0..width * height).map(cell).collect());
    let [entrance, exit] = gaps.map(|gap| (gap % width) as i32 + 1);
    Valley::new(inside.unwrap(), entrance, exit)
}
