//! The puzzle under rules that may be wrong, solved on plain arrays.

use common::{Budget, OverBudget, Point, Route, Step};
use day22_mode_maze::internals::{
    CHANGE, Erosion, Explored, MODULUS, Moves, Regions, State, Tool, geologic_index,
};
use day22_mode_maze::{Cave, Kind};

use crate::barred::Barred;

/// The rules as a program has them, with a field for each thing that a known mistake can change.
/// The default is the true rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub(super) swaps_axes: bool,
    /// Whether part 1 leaves out the target's own row and column.
    pub(super) excludes_edge: bool,
    pub(super) risk: Risk,
    /// Whether wet and narrow regions swap the tools that they allow.
    pub(super) swaps_tools: bool,
    pub(super) multiplies_indices: bool,
    pub(super) target: Target,
    pub(super) end: End,
    pub(super) start: Start,
    pub(super) arrival: Arrival,
    /// Whether a change of tool takes 8 minutes, in place of the true 7.
    pub(super) change_takes_longer: bool,
    /// Whether, on moving, a program may change to a tool that the region being left does not
    /// allow.
    pub(super) changes_where_barred: bool,
    /// Whether changing tool and then moving takes 7 minutes in all, in place of the true 8.
    pub(super) change_includes_move: bool,
}

/// What a region adds to part 1's sum. By the true rules it is its erosion level modulo 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Risk {
    #[default]
    OfItsKind,
    WetAndNarrowSwapped,
    WholeLevel,
}

/// How a program treats the target's region. By the true rules its geologic index is 0. A program
/// may instead do nothing special, set its erosion level to 0, or make it rocky afterwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Target {
    #[default]
    IndexZero,
    Nothing,
    LevelZero,
    RockyAfterwards,
}

/// The tool that a program starts with at the cave's mouth. By the true rules it is the torch, and
/// `Either` is a free choice of the torch or the gear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Start {
    #[default]
    Torch,
    Gear,
    Neither,
    Either,
}

/// Where a program cuts the cave off, or which moves it leaves out. The true cave has no end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum End {
    #[default]
    Nowhere,
    Margin(i32),
    /// The cave's last column is the target's x multiplied by `times`, plus `more`. So is its last
    /// row, from the target's y.
    Multiple {
        times: i32,
        more: i32,
    },
    /// The cave has no end, but some moves are never made. As a variant of `End`, this mistake is
    /// never paired with a cut-off cave: trying it at every margin would take too long.
    Without(Barred),
}

/// Which arrival at the target ends a program's search. By the true rules, one with the torch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Arrival {
    #[default]
    WithTorch,
    WithAnyTool,
    /// The first arrival with any tool ends the search, and a change to the torch is then added if
    /// need be. `ties_to_torch` says whether the torch wins if two tools arrive in the same minute.
    First {
        ties_to_torch: bool,
    },
}

/// Erosion levels as a mistaken program works them out.
#[derive(Clone, Copy)]
struct WrongErosion {
    base_level: u32,
    /// The region, other than the mouth, whose level does not follow from those before it.
    exception: Option<(Point, u16)>,
    /// What is taken off two levels before they are multiplied. Taking off the base level leaves
    /// their geologic indices.
    discount: u32,
}

impl Erosion for WrongErosion {
    fn level_after(&self, region: Point, left: u16, above: u16) -> u16 {
        if let Some((_, level)) = self.exception.filter(|&(exception, _)| exception == region) {
            return level;
        }
        let [left, above] =
            [left, above].map(|it| u64::from(u32::from(it) + MODULUS - self.discount));
        ((geologic_index(region, left * above) + u64::from(self.base_level)) % u64::from(MODULUS))
            as u16
    }
}

/// A cave as a mistaken program sees it.
pub(super) struct WrongCave {
    rules: Rules,
    regions: Regions<WrongErosion>,
    target: Point,
    corner: Point,
}

impl WrongCave {
    pub fn new(cave: &Cave, rules: Rules) -> Self {
        let Point { x, y } = cave.target();
        let target = if rules.swaps_axes { Point::new(y, x) } else { cave.target() };
        let level = match rules.target {
            Target::IndexZero => Some(cave.base_level() as u16),
            Target::LevelZero => Some(0),
            Target::Nothing | Target::RockyAfterwards => None,
        };
        let corner = match rules.end {
            // With no move left, or none up, a route that passes the target can never come back.
            End::Without(Barred::Direction(Point::LEFT)) => Point::new(target.x, i32::MAX),
            End::Without(Barred::Direction(Point::UP)) => Point::new(i32::MAX, target.y),
            End::Nowhere | End::Without(_) => Point::new(i32::MAX, i32::MAX),
            End::Margin(margin) => target + Point::new(margin, margin),
            End::Multiple { times, more } => {
                target.max(Point::new(target.x * times + more, target.y * times + more))
            }
        };
        let regions = Regions::new(&WrongErosion {
            base_level: cave.base_level(),
            exception: level.map(|level| (target, level)),
            discount: if rules.multiplies_indices { cave.base_level() } else { 0 },
        });
        Self { rules, regions, target, corner }
    }

    /// The answer to part 1 under these rules: the total risk of the rectangle from mouth to
    /// target.
    pub fn risk(&mut self) -> u64 {
        let edge = i32::from(self.rules.excludes_edge);
        let regions = Point::up_to(self.target - Point::new(edge, edge));
        let risk = |region: Point| match self.rules.risk {
            Risk::WholeLevel => self.regions.level(region).into(),
            _ => self.kind(region) as u64,
        };
        regions.map(risk).sum()
    }

    /// The quickest route to the target under these rules, for part 2, or `None` if there is none.
    pub fn route(&mut self, budget: Budget) -> Result<Option<Route>, OverBudget> {
        let (target, arrival) = (self.target, self.rules.arrival);
        // Any two kinds share a tool, so only a torch that cannot be held at either end leaves no
        // route. That is checked first, since the search would wander the endless cave for ever.
        let is_barred = |cave: &mut Self, region: Point| !cave.allows(region, Tool::Torch);
        if (self.rules.start == Start::Torch && is_barred(self, Point::ORIGIN))
            || (arrival == Arrival::WithTorch && is_barred(self, target))
        {
            return Ok(None);
        }
        let tools: &[Tool] = match self.rules.start {
            Start::Torch => &[Tool::Torch],
            Start::Gear => &[Tool::Gear],
            Start::Neither => &[Tool::Neither],
            Start::Either => &[Tool::Torch, Tool::Gear],
        };
        let starts: Vec<State> =
            tools.iter().map(|&tool| State::new(Point::ORIGIN, tool)).collect();

        // Every arrival at the earliest minute is seen, so that the rules settle a tie.
        let (mut explored, mut arrivals) = (Explored::default(), Vec::<(State, u32)>::new());
        // The distance alone is an estimate that is never too high, whatever the mistake.
        let estimate = |state: State| state.region().distance(target) as u32;
        explored.search(self, estimate, &starts, budget, |state, minutes| {
            let promise = minutes + estimate(state);
            let is_late = arrivals.first().is_some_and(|&(_, first)| promise > first);
            let may_end = state.tool() == Tool::Torch || arrival != Arrival::WithTorch;
            if !is_late && may_end && state.region() == target {
                arrivals.push((state, minutes));
            }
            is_late
        })?;
        let prefers_torch = arrival != Arrival::First { ties_to_torch: false };
        let last = arrivals
            .into_iter()
            .max_by_key(|(state, _)| (state.tool() == Tool::Torch) == prefers_torch);
        Ok(last.map(|last @ (state, minutes)| {
            let is_due = matches!(arrival, Arrival::First { .. }) && state.tool() != Tool::Torch;
            let change =
                Step::new(target, (minutes + self.change()).into()).holding(Tool::Torch.name());
            explored
                .route(self, last)
                .steps()
                .iter()
                .copied()
                .chain(is_due.then_some(change))
                .collect()
        }))
    }

    #[inline(always)]
    fn kind(&mut self, region: Point) -> Kind {
        let is_forced = self.rules.target == Target::RockyAfterwards && region == self.target;
        match if is_forced { Kind::Rocky } else { self.regions.kind(region) } {
            kind if self.rules.risk == Risk::WetAndNarrowSwapped || self.rules.swaps_tools => {
                [Kind::Rocky, Kind::Narrow, Kind::Wet][kind as usize]
            }
            kind => kind,
        }
    }

    /// The minutes that a change of tool takes.
    fn change(&self) -> u32 {
        CHANGE + u32::from(self.rules.change_takes_longer)
    }

    fn allows(&mut self, region: Point, tool: Tool) -> bool {
        region.is_within(self.corner) && self.kind(region).allows(tool)
    }

    /// The minutes to change tool and move in one step, or `None` if these rules have no such step.
    fn change_and_move(&self) -> Option<u32> {
        let Rules { changes_where_barred, change_includes_move, .. } = self.rules;
        (changes_where_barred || change_includes_move)
            .then_some(self.change() + u32::from(!change_includes_move))
    }
}

impl Moves for WrongCave {
    #[inline(always)]
    fn visit_moves(&mut self, from: State, mut visit: impl FnMut(State, u32)) {
        let (here, held) = (from.region(), from.tool());
        let kind = self.kind(here);
        for tool in Tool::ALL {
            if tool != held && kind.allows(tool) {
                visit(State::new(here, tool), self.change());
            }
        }
        for step in Point::MOVES {
            let to = here + step;
            if matches!(self.rules.end, End::Without(barred) if !barred.allows(step, to)) {
                continue;
            }
            let Some(next) = to.is_within(self.corner).then(|| self.kind(to)) else { continue };
            if next.allows(held) {
                visit(State::new(to, held), 1);
            }
            let Some(minutes) = self.change_and_move() else { continue };
            for tool in Tool::ALL {
                if tool != held
                    && next.allows(tool)
                    && (kind.allows(tool) || self.rules.changes_where_barred)
                {
                    visit(State::new(to, tool), minutes);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use day22_mode_maze::internals::cave_of;

    use super::*;

    #[test]
    fn with_a_direction_left_out_nothing_past_the_target_is_needed() {
        for seed in 0..200 {
            let cave = cave_of(seed as u64 * 67, Point::new(seed % 13, seed % 31));
            for direction in [Point::LEFT, Point::UP] {
                let end = End::Without(Barred::Direction(direction));
                let cut = || WrongCave::new(&cave, Rules { end, ..Rules::default() });
                let endless = WrongCave { corner: Point::new(i32::MAX, i32::MAX), ..cut() };
                let minutes = |mut cave: WrongCave| {
                    cave.route(Budget::default()).unwrap().map(|route| route.cost())
                };
                assert_eq!(minutes(cut()), minutes(endless), "{cave:?}");
            }
        }
    }
}
