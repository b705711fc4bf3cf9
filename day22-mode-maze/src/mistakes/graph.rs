//! The puzzle under rules that may be wrong, solved on plain arrays.

use common::{Budget, OverBudget, Point, Route};

use crate::arrays::{Explored, Graph};
use crate::cave::{CHANGE, Cave, Kind, Tool};
use crate::regions::Regions;
use crate::state::State;

/// All that a known mistake can change. The default is the true rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub(super) swaps_axes: bool,
    /// Whether part 1 leaves out the target's own row and column.
    pub(super) excludes_edge: bool,
    pub(super) target: Target,
    pub(super) end: End,
    pub(super) arrival: Arrival,
    /// Whether a move may change to a tool that the region it leaves bars.
    pub(super) changes_where_barred: bool,
    /// Whether a change of tool brings a move with it for nothing.
    pub(super) change_includes_move: bool,
}

/// What sets the target's region apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Target {
    #[default]
    IndexZero,
    Nothing,
}

/// Where the cave ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum End {
    #[default]
    Nowhere,
    Margin(i32),
}

/// When the search is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Arrival {
    #[default]
    WithTorch,
    WithAnyTool,
}

/// A cave as a mistaken program sees it.
pub(super) struct WrongCave {
    rules: Rules,
    regions: Regions,
    target: Point,
    corner: Point,
}

impl WrongCave {
    pub fn new(cave: &Cave, rules: Rules) -> Self {
        let Point { x, y } = cave.target;
        let target = if rules.swaps_axes { Point::new(y, x) } else { cave.target };
        let level = match rules.target {
            Target::IndexZero => Some(cave.base_level() as u16),
            Target::Nothing => None,
        };
        let corner = match rules.end {
            End::Nowhere => Point::new(i32::MAX, i32::MAX),
            End::Margin(margin) => target + Point::new(margin, margin),
        };
        let regions = Regions::with(cave, level.map(|level| (target, level)));
        Self { rules, regions, target, corner }
    }

    /// Part 1.
    pub fn risk(&mut self) -> u64 {
        let edge = i32::from(self.rules.excludes_edge);
        let regions = Point::up_to(self.target - Point::new(edge, edge));
        regions.map(|region| self.kind(region) as u64).sum()
    }

    /// Part 2.
    pub fn route(&mut self, budget: Budget) -> Result<Option<Route>, OverBudget> {
        // Any two kinds share a tool, so only a torch that cannot be held at either end leaves no
        // route. That is checked first, since the search would wander the endless cave for ever.
        let (target, needs_torch) = (self.target, self.rules.arrival == Arrival::WithTorch);
        if !self.allows(Point::ORIGIN, Tool::Torch)
            || needs_torch && !self.allows(target, Tool::Torch)
        {
            return Ok(None);
        }
        let is_last = |state: State, _| {
            state.region() == target && (state.tool() == Tool::Torch || !needs_torch)
        };
        let mut explored = Explored::default();
        let last =
            explored.search(self, &[State::new(Point::ORIGIN, Tool::Torch)], budget, is_last)?;
        Ok(last.map(|last| explored.route(self, last)))
    }

    fn kind(&mut self, region: Point) -> Kind {
        self.regions.kind(region)
    }

    fn allows(&mut self, region: Point, tool: Tool) -> bool {
        region.is_within(self.corner) && self.kind(region).allows(tool)
    }

    /// The minutes to change tool and move, where the rules make one step of that.
    fn change_and_move(&self) -> Option<u32> {
        let Rules { changes_where_barred, change_includes_move, .. } = self.rules;
        (changes_where_barred || change_includes_move)
            .then_some(CHANGE + u32::from(!change_includes_move))
    }
}

impl Graph for WrongCave {
    fn moves(&mut self, from: State, mut visit: impl FnMut(State, u32)) {
        let (here, held) = (from.region(), from.tool());
        let kind = self.kind(here);
        let others = Tool::ALL.into_iter().filter(|&tool| tool != held);
        others
            .clone()
            .filter(|&tool| kind.allows(tool))
            .for_each(|tool| visit(State::new(here, tool), CHANGE));

        for to in Point::MOVES.map(|step| here + step) {
            if self.allows(to, held) {
                visit(State::new(to, held), 1);
            }
            let Some(minutes) = self.change_and_move() else { continue };
            for tool in others.clone() {
                if self.allows(to, tool) && (kind.allows(tool) || self.rules.changes_where_barred) {
                    visit(State::new(to, tool), minutes);
                }
            }
        }
    }

    /// The distance alone, which holds under every mistake.
    fn estimate(&self, state: State) -> u32 {
        state.region().distance(self.target) as u32
    }
}
