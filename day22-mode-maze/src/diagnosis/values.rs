//! The tables that a program's own can be compared with.

use common::authoring::values::{Choice, NoValues, Request, Table, Values, WorkingValues};
use common::{Budget, Grid, OverBudget, Point, Size};

use crate::cave::{MODULUS, Tool, X_FACTOR, Y_FACTOR};
use crate::parse::MAX_DISTANCE;
use crate::regions::Regions;
use crate::solvers::route;
use crate::state::State;
use crate::{Cave, Kind, search};

const COSTS: &str = "the fewest minutes to each region, with any tool or with one";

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
    fn values(&self, request: Request<'_>, budget: Budget) -> Result<Values, NoValues> {
        let corner = match request.size {
            None => self.target,
            Some(Size { width: 0, .. } | Size { height: 0, .. }) => {
                return Err(NoValues::Undefined("each side must be at least 1".to_owned()));
            }
            Some(Size { width, height }) if width.max(height) > 1 << 20 => {
                return Err(OverBudget::default().into());
            }
            Some(Size { width, height }) => Point::new(width as i32 - 1, height as i32 - 1),
        };
        Cave { target: corner, ..*self }.check_fits(budget)?;
        // The search for a cost grows with the square of the distance, however thin the table is.
        // Beyond the farthest target that is allowed, it would take long to run over budget.
        if request.name == "costs" && corner.x.max(corner.y) as u64 > MAX_DISTANCE {
            return Err(OverBudget::default().into());
        }

        let mut regions = Regions::new(self);
        match request.name {
            "map" => Ok(Values::Symbols(Grid::from_fn(corner, |region| match region {
                Point::ORIGIN => b'M',
                _ if region == self.target => b'T',
                _ => regions.kind(region).symbol(),
            }))),
            "erosion" => {
                Ok(Values::Numbers(Grid::from_fn(corner, |region| regions.level(region).into())))
            }
            "costs" if self.has_route() => Ok(Values::Numbers(route::costs(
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
            _ if region == Point::ORIGIN || region == self.target => {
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
            self.depth,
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
    let graph = &mut search::CaveGraph::new(cave);
    let tools =
        Tool::ALL.into_iter().filter(|&it| kind.allows(it) && tool.is_none_or(|tool| tool == it));
    let routes = tools.filter_map(|tool| {
        route::to(State::new(region, tool), graph, search::START, budget).ok()?
    });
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
