//! The journey as a breadth-first search sees it if its keys collide: it joins x and y with nothing
//! between, and so takes (1,11) and (11,1) for one cell.

use std::collections::HashMap;

use common::{Part, Point};
use day24_blizzard::Valley;
use day24_blizzard::internals::gaps;

use crate::search_bugs::{KEYS_COLLIDE, Marking, Model, ModelState, SearchBug, VisitKey};

/// The index of the model in which a program looks up blizzards by its colliding keys too, so that
/// a blizzard at (1,11) also blocks (11,1). In model 0, only the visited states use those keys.
const BLIZZARDS_BY_KEY: usize = 1;

pub(super) fn search_bugs() -> Vec<SearchBug> {
    // A program's coordinates may count the walls or not.
    let keys = [0, 1].into_iter().flat_map(VisitKey::joined);
    // Two states share a key only if they are of the same minute, and then it is the program's
    // order of neighbours and ties alone that says which is lost.
    let bug = |key: VisitKey, model: usize| SearchBug {
        key,
        needs_unlucky_order: true,
        ..SearchBug::new(KEYS_COLLIDE, Marking::WhenQueued, model)
    };
    keys.flat_map(|key| [bug(key, BLIZZARDS_BY_KEY), bug(key, 0)]).collect()
}

/// The journey through the valley, for imitating a program whose set of visited states mixes some
/// of them up, as it does if x, y and the minute are joined into a string with nothing between.
/// The searches that all days share keep a cell and one `extra` number, which here is the minute.
pub(super) struct KeyedJourney<'a> {
    valley: &'a Valley,
    goals: Vec<Point>,
    leg: usize,
    /// For each cell whose key, such as "111" for (1,11), is shared, all the cells with that key. A
    /// blizzard in any of them seems to block it. Empty unless blizzards are looked up by key.
    twins: HashMap<Point, Vec<Point>>,
}

impl<'a> KeyedJourney<'a> {
    pub fn new(valley: &'a Valley, bug: SearchBug, part: Part) -> Self {
        let mut by_key = HashMap::<_, Vec<Point>>::new();
        for cell in Point::up_to(valley.corner()).filter(|_| bug.model == BLIZZARDS_BY_KEY) {
            by_key.entry(bug.key.of(ModelState { cell, extra: 0 })).or_default().push(cell);
        }
        let shared = by_key.values().filter(|cells| cells.len() > 1);
        let twins =
            shared.flat_map(|cells| cells.iter().map(|&cell| (cell, cells.clone()))).collect();
        Self { valley, goals: gaps(valley, part).map(|(_, to)| to).collect(), leg: 0, twins }
    }
}

impl Model for KeyedJourney<'_> {
    fn start(&mut self) -> ModelState {
        self.leg = 0;
        ModelState { cell: self.valley.entrance(), extra: 0 }
    }

    fn next_leg(&mut self, arrival: ModelState) -> Option<ModelState> {
        self.leg += 1;
        (self.leg < self.goals.len()).then_some(arrival)
    }

    fn moves(&mut self, from: ModelState, moves: &mut Vec<(ModelState, u32)>) {
        let (valley, minute) = (self.valley, from.extra + 1);
        let has_blizzard =
            |&cell: &Point| valley.blizzards_in(cell, minute.into()).next().is_some();
        for ((cell, _), cost) in
            day24_blizzard::internals::moves(valley, (from.cell, from.extra % valley.period()))
        {
            if self.twins.get(&cell).is_none_or(|twins| !twins.iter().any(has_blizzard)) {
                moves.push((ModelState { cell, extra: minute }, cost));
            }
        }
    }

    fn ending(&self, state: ModelState) -> Option<u32> {
        (state.cell == self.goals[self.leg]).then_some(0)
    }

    fn estimate(&self, _: ModelState) -> u32 {
        0
    }

    fn name(&self, state: ModelState) -> String {
        format!("{} at minute {}", state.cell, state.extra)
    }
}
