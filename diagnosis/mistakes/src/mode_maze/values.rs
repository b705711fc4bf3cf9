//! The tables that a program's own can be compared with.

use common::{Budget, Grid, OverBudget, Part, Point, Size};
use day22_mode_maze::internals::{
    CaveGraph, Explored, MODULUS, Regions, START, State, Tool, X_FACTOR, Y_FACTOR, route,
};
use day22_mode_maze::{Cave, Kind};

use super::check_fits;
use crate::values::{
    Choice, Clues, NO_VALUE, NoValues, Request, Shows, Table, Values, WorkingValues,
};

const COSTS: &str = "the fewest minutes to each region, with any tool or with one";

/// The search for a table of costs spreads far outside the table: it grows with the square of the
/// longer side, however thin the table is. So it may expand only this many states, which take a few
/// seconds, and a few more for each of the table's regions.
const STATES_OUTSIDE: u64 = 1 << 24;
const STATES_A_REGION: u64 = 4;

pub(crate) const TABLES: &[Table] = &[
    Table {
        in_words,
        is_same,
        ..Table::new("map", "`.` rocky, `=` wet and `|` narrow", "region", &[Choice::Size])
    },
    Table::new("erosion", "the erosion levels", "erosion level", &[Choice::Size]),
    Table {
        is_of_costs: true,
        ..Table::new("costs", COSTS, "fewest minutes", &[Choice::Size, Choice::Tool])
    },
];

/// A program may print a kind as its number, and need not mark the mouth and the target.
fn is_same(ours: u8, theirs: u8) -> bool {
    let numbered = Kind::ALL.into_iter().find(|&kind| b'0' + kind as u8 == theirs);
    ours == numbered.map_or(theirs, Kind::symbol)
        || (b"MT".contains(&ours) && b".0X".contains(&theirs))
}

fn in_words(symbol: u8) -> Option<String> {
    let kind = Kind::ALL.into_iter().find(|kind| kind.symbol() == symbol);
    Some(
        kind.map_or(if symbol == b'M' { "the mouth" } else { "the target" }, Kind::name).to_owned(),
    )
}

impl WorkingValues for Cave {
    fn telling_table(&self, shows: Shows, clues: Clues) -> Option<Request<'static>> {
        let Clues { part, breach, .. } = clues;
        let route = day22_mode_maze::route(self, Part::Two, Budget::default())
            .ok()
            .flatten()
            .filter(|_| part == Part::Two);
        let steps = route.iter().flat_map(|route| route.steps()).chain(&breach);
        // One more, since a wrong level at the target first shows beyond it.
        let far = steps.fold(self.target(), |far, step| far.max(step.point())) + Point::new(2, 2);
        let size = Some(Size::new(far.x as u32, far.y as u32));
        match (shows, part) {
            (Shows::Map, _) => Some(Request { size, ..Request::new("erosion", part) }),
            (_, Part::One) => None,
            _ => Some(Request { size, tool: Some("torch"), ..Request::new("costs", part) }),
        }
    }

    fn values(&self, request: Request<'_>, budget: Budget) -> Result<Values, NoValues> {
        let corner = match request.size {
            None => self.target(),
            Some(Size { width: 0, .. } | Size { height: 0, .. }) => {
                return Err(NoValues::Undefined("each side must be at least 1".to_owned()));
            }
            Some(Size { width, height }) if width.max(height) > 1 << 20 => {
                return Err(OverBudget::default().into());
            }
            Some(Size { width, height }) => Point::new(width as i32 - 1, height as i32 - 1),
        };
        check_fits(corner, budget)?;

        let mut regions = Regions::new(self);
        match request.name {
            "map" => Ok(Values::Symbols(Grid::from_fn(corner, |region| match region {
                Point::ORIGIN => b'M',
                _ if region == self.target() => b'T',
                _ => regions.kind(region).symbol(),
            }))),
            "erosion" => {
                Ok(Values::Numbers(Grid::from_fn(corner, |region| regions.level(region).into())))
            }
            "costs" if self.has_route() => Ok(Values::Numbers(least_costs(
                self,
                corner,
                request.tool.and_then(Tool::named),
                budget,
            )?)),
            "costs" => {
                Err(NoValues::Undefined("the mouth is wet, so no route can begin there".to_owned()))
            }
            _ => Err(NoValues::Unknown),
        }
    }

    fn derivation(&self, request: Request<'_>, region: Point, budget: Budget) -> Option<String> {
        let mut regions = Regions::new(self);
        if request.name == "costs" {
            return last_step(
                self,
                regions.kind(region),
                region,
                request.tool.and_then(Tool::named),
                budget,
            );
        }
        let (Point { x, y }, level) = (region, regions.level(region));
        let index = match (x, y) {
            _ if region == Point::ORIGIN || region == self.target() => {
                "0, as at the mouth and the target".to_owned()
            }
            (_, 0) => format!("{x} × {X_FACTOR}, in the top row"),
            (0, _) => format!("{y} × {Y_FACTOR}, in the left column"),
            _ => {
                let [left, above] =
                    [Point::LEFT, Point::UP].map(|step| regions.level(region + step));
                format!("{left} × {above}, the erosion levels to its left and above it")
            }
        };
        Some(format!(
            "Its geologic index is {index}. With the depth, {}, added, that is {level} modulo {MODULUS}. \
         Modulo 3 it is {}: {}.",
            self.depth(),
            level % 3,
            Kind::of(level).name()
        ))
    }
}

/// How a quickest route to `region` ends.
fn last_step(
    cave: &Cave,
    kind: Kind,
    region: Point,
    tool: Option<Tool>,
    budget: Budget,
) -> Option<String> {
    let graph = &mut CaveGraph::new(cave);
    let tools =
        Tool::ALL.into_iter().filter(|&it| kind.allows(it) && tool.is_none_or(|tool| tool == it));
    let routes =
        tools.filter_map(|tool| route::to(State::new(region, tool), graph, START, budget).ok()?);
    let Some(route) = routes.min_by_key(|route| route.cost()) else {
        return tool
            .filter(|&tool| !kind.allows(tool))
            .map(|tool| format!("It is {}, which bars `{}`.", kind.name(), tool.name()));
    };
    let &[.., from, to] = route.steps() else {
        return Some("Every route begins there.".to_owned());
    };
    let deed = if from.point() == region {
        format!("changing to `{}` takes 7", to.tool()?)
    } else {
        "the move takes 1".to_owned()
    };
    Some(format!(
        "It is {}. {} is reached with `{}` at minute {}, and {deed} more.",
        kind.name(),
        from.point(),
        from.tool()?,
        from.cost()
    ))
}

/// The fewest minutes to each region up to `corner`, with one `tool` or any. The cave must have a
/// route.
fn least_costs(
    cave: &Cave,
    corner: Point,
    tool: Option<Tool>,
    budget: Budget,
) -> Result<Grid<u32>, OverBudget> {
    // This estimate never falls by more than a move takes, so every state is expanded at its least
    // cost, whichever region it leads to. Aiming at the far corner keeps the search of a long, thin
    // rectangle from spreading as widely as the rectangle is long.
    let estimate = |state: State| state.region().distance(corner) as u32;
    let mut regions = Regions::new(cave);
    let mut costs = Grid::filled(corner, NO_VALUE);
    let allows = |&region: &Point| tool.is_none_or(|tool| regions.kind(region).allows(tool));
    let mut unknown = Point::up_to(corner).filter(allows).count();
    let most_states = STATES_OUTSIDE + STATES_A_REGION * costs.cells().len() as u64;
    let budget = Budget::new(budget.states().min(most_states / Budget::new(1).array_states()));
    Explored::default().search(
        &mut CaveGraph::new(cave),
        estimate,
        &[START],
        budget,
        |state, minutes| {
            if costs.get(state.region()) == Some(NO_VALUE)
                && tool.is_none_or(|tool| tool == state.tool())
            {
                costs[state.region()] = minutes;
                unknown -= 1;
            }
            unknown == 0
        },
    )?;
    Ok(costs)
}
