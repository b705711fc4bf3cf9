//! The tables that a program's own can be compared with.

use common::authoring::values::{Choice, NoValues, Request, Table, Values};
use common::{Budget, Grid, OverBudget, Point, Size};

use crate::regions::Regions;
use crate::{Cave, Kind, route};

pub(crate) const TABLES: &[Table] = &[
    Table {
        in_words,
        ..Table::new("map", "`.` rocky, `=` wet and `|` narrow", "region", Choice::Size)
    },
    Table::new("erosion", "the erosion levels", "erosion level", Choice::Size),
    Table::new(
        "costs",
        "the fewest minutes to each region, with any tool",
        "fewest minutes",
        Choice::Size,
    ),
];

fn in_words(symbol: u8) -> Option<String> {
    let kind = Kind::ALL.into_iter().find(|kind| kind.symbol() == symbol);
    Some(
        kind.map_or(if symbol == b'M' { "the mouth" } else { "the target" }, Kind::name).to_owned(),
    )
}

pub(crate) fn of(cave: &Cave, request: Request<'_>, budget: Budget) -> Result<Values, NoValues> {
    let corner = match request.size {
        None => cave.target,
        Some(Size { width: 0, .. } | Size { height: 0, .. }) => {
            return Err(NoValues::Undefined("each side must be at least 1"));
        }
        Some(Size { width, height }) if width.max(height) > 1 << 20 => {
            return Err(OverBudget::default().into());
        }
        Some(Size { width, height }) => Point::new(width as i32 - 1, height as i32 - 1),
    };
    Cave { target: corner, ..*cave }.check_fits(budget)?;

    let mut regions = Regions::new(cave);
    match request.name {
        "map" => Ok(Values::Symbols(Grid::from_fn(corner, |region| match region {
            Point::ORIGIN => b'M',
            _ if region == cave.target => b'T',
            _ => regions.kind(region).symbol(),
        }))),
        "erosion" => {
            Ok(Values::Numbers(Grid::from_fn(corner, |region| regions.level(region).into())))
        }
        "costs" if cave.has_route() => Ok(Values::Numbers(route::costs(cave, corner, budget)?)),
        "costs" => Err(NoValues::Undefined("the mouth is wet, so no route can begin there")),
        _ => Err(NoValues::Unknown),
    }
}
