//! Each algorithm's course, for drawing.

use common::search::Weight;
use common::trace::{Recorder, Sweep, Traced, of_search};
use common::{Algorithm, Budget, OverBudget, Part, Point, Settings, Solution};

use crate::solvers::map::{Event, Map};
use crate::solvers::{bfs, buckets, dp};
use crate::{Scan, fast, search};

pub(crate) fn of(scan: &Scan, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
    let budget = settings.budget;
    if algorithm == Algorithm::Fast {
        let (passes, is_solved) = fast::Solver::new(scan, settings.level).passes(part);
        let fallback = if is_solved { None } else { of(scan, Algorithm::Buckets, part, settings)? };
        let is_mirrored = scan.risks.width() > scan.risks.height();
        return Ok(Some(Box::new(Sweep::new(passes, is_mirrored, fallback))));
    }
    if let Algorithm::Own(_) = algorithm {
        return Ok(None);
    }
    let weight = (algorithm == Algorithm::AStar).then_some(settings.weight);
    check_fits(scan, part, budget, weight)?;
    match algorithm {
        Algorithm::Buckets => watched(scan, part, |map, watch| buckets::solve(map, watch)),
        Algorithm::Bfs => watched(scan, part, |map, watch| bfs::solve(map, budget.states(), watch)),
        Algorithm::Dp if scan.cells(part) as u64 > budget.states() => Err(OverBudget::default()),
        Algorithm::Dp => {
            // It fills its table in this order, whatever the risks.
            let mut recorder = Recorder::new(scan.exit(part));
            Point::up_to(scan.exit(part)).for_each(|cell| recorder.expand(cell));
            Ok(Some(Box::new(recorder.finish().ending_on(dp::route(&scan.map(part))))))
        }
        _ => of_search(scan, algorithm, part, settings),
    }
}

fn watched(
    scan: &Scan,
    part: Part,
    solve: impl FnOnce(Map, &mut dyn FnMut(Event)) -> Solution,
) -> Traced {
    let (map, mut recorder) = (Map::new(scan, part), Recorder::new(scan.exit(part)));
    let layout = map.layout;
    recorder.open(search::START);
    let solution = solve(map, &mut |event| match event {
        Event::Opened { cell, .. } => recorder.open(layout.point(cell)),
        Event::Expanded(cell) => recorder.expand(layout.point(cell)),
    });
    solution.outcome().number().ok_or(OverBudget::default())?;
    Ok(Some(Box::new(recorder.finish())))
}

/// Refuses at once what cannot fit. A search must expand every cell whose total and estimate come
/// to less than the answer, and the bucket queue counts those long before it would give up.
fn check_fits(
    scan: &Scan,
    part: Part,
    budget: Budget,
    weight: Option<Weight>,
) -> Result<(), OverBudget> {
    if scan.cells(part) as u64 <= budget.states() {
        return Ok(());
    }
    let map = Map::within(scan, part, budget)?;
    let estimate =
        |cell: Point, exit| weight.map_or(0, |weight| weight.times(cell.distance(exit) as u32));
    let answer = if part == Part::One { crate::part1(scan) } else { crate::part2(scan) }.number();
    let (layout, exit, mut needed) = (map.layout, scan.exit(part), 0);
    buckets::solve(map, |event| {
        if let Event::Opened { cell, total, .. } = event {
            needed +=
                u64::from(Some(u64::from(total + estimate(layout.point(cell), exit))) < answer);
        }
    });
    if needed > budget.states() { Err(OverBudget::default()) } else { Ok(()) }
}
