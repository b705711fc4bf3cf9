//! The puzzle under rules that may be wrong: a breadth-first search on sets of cells.

use common::{Budget, OverBudget, Part, Point, Route, Step};
use day24_blizzard::Valley;
use day24_blizzard::internals::{HEADINGS, gaps};

use super::cells::{Board, Cells};
use super::rules::{Ground, Merging, Rules, Shelter, Timing, Turning, Waiting};
use super::sky::{Sky, Wind};

/// The four moves, in the order of [`HEADINGS`], and the wait.
const CHOICES: [Point; 5] = [Point::RIGHT, Point::LEFT, Point::DOWN, Point::UP, Point::ORIGIN];

/// For each of the five [`CHOICES`] (four steps and a wait), the cells that the expedition can
/// arrive in by making that choice in one given minute.
type Arrivals = [Cells; 5];

/// A journey as a mistaken program makes it.
pub(super) struct WrongJourney<'a> {
    valley: &'a Valley,
    rules: Rules,
    board: Board,
    wind: Wind,
    ground: Cells,
    gaps: Cells,
    /// What is left of the budget, counted in 64-bit words of cell sets that may still be
    /// processed.
    allowance: u64,
    /// For each minute of the current leg, the cells reached by each move, from which the route is
    /// traced back. `None` if only the answer is wanted.
    history: Option<Vec<Arrivals>>,
    steps: Vec<Step>,
}

/// Where the search of one leg stands at one minute: the cells that the expedition can be in, and
/// the blizzards. If the same situation comes round again, the search is going in circles.
#[derive(Clone, PartialEq, Eq)]
struct Situation {
    reached: Cells,
    /// The cells already entered on this leg, for a program that never enters a cell twice.
    entered: Cells,
    sky: Sky,
}

impl<'a> WrongJourney<'a> {
    pub fn new(valley: &'a Valley, rules: Rules, budget: Budget) -> Self {
        let (board, corner) = (Board::new(valley), valley.corner());
        let is_open = |cell: Point| match rules.ground {
            Ground::NowhereElse => false,
            Ground::Outside => !cell.is_within(corner),
            Ground::BottomAndRightWalls => cell.is_within(corner) && cell.x > 0 && cell.y > 0,
            Ground::AllWalls => cell.is_within(corner),
        };
        Self {
            valley,
            rules,
            board,
            wind: Wind::new(valley, rules, board),
            ground: board
                .set_where(|cell| valley.is_inside(cell) || valley.is_gap(cell) || is_open(cell)),
            gaps: board.set_of([valley.entrance(), valley.exit()]),
            allowance: budget.states().saturating_mul(4),
            history: None,
            steps: vec![Step::new(valley.entrance(), 0)],
        }
    }

    /// The route that the mistaken program takes, or `None` if it finds none or the budget runs
    /// out. Keeping each minute's cells takes memory, so the budget goes less far than for the
    /// answer alone.
    pub fn route(mut self, part: Part) -> Option<Route> {
        (self.history, self.allowance) = (Some(Vec::new()), self.allowance / 8);
        self.minutes(part).ok()??;
        Some(self.steps.into_iter().collect())
    }

    /// The answer that the mistaken program prints for `part`, or `None` if it finds no route.
    pub fn minutes(&mut self, part: Part) -> Result<Option<u64>, OverBudget> {
        let legs = gaps(self.valley, part).take(3 - usize::from(self.rules.forgets_third_leg));
        let (mut minute, mut arrivals, turns) = (0, 0, legs.len() as i64 - 1);
        let mut sky = self.wind.start();
        for (legs_left, (from, to)) in (1..=legs.len()).rev().zip(legs) {
            if self.rules.resets_each_leg {
                sky = self.wind.start();
            }
            let is_cut_short = legs_left <= self.rules.legs_cut_short
                || (legs_left > 1 && self.rules.turning == Turning::Lost);
            let crossed =
                self.cross(from, to, sky).map_err(|taken| OverBudget::at_minute(minute + taken))?;
            let Some((taken, [before_last, last])) = crossed else { return Ok(None) };
            let counted = taken - u64::from(is_cut_short);
            self.trace_back(to, minute, counted);
            (minute, sky) = (minute + counted, if is_cut_short { before_last } else { last });
            arrivals += minute;
            if legs_left > 1 && self.rules.turning == Turning::Gained {
                (minute, sky) = (minute + 1, self.wind.after(&sky));
                self.steps.push(Step::new(to, minute));
            }
        }
        let miscount =
            if let Turning::Counted(each) = self.rules.turning { each * turns } else { 0 };
        Ok(Some(
            if self.rules.sums_arrivals { arrivals } else { minute }
                .saturating_add_signed(miscount),
        ))
    }

    /// Searches one leg, starting with the blizzards in `sky`. Returns the minutes that it takes,
    /// with the blizzards a minute before the arrival and at the arrival; or `None` if there is no
    /// route. If the budget runs out, the error is the minute of the leg at which it did.
    fn cross(&mut self, from: Point, to: Point, sky: Sky) -> Result<Option<(u64, [Sky; 2])>, u64> {
        let shelter = self.board.set_of(match self.rules.shelter {
            Shelter::None => None,
            Shelter::EachLegsFirst => Some(self.valley.beside(from)),
            Shelter::BelowTheEntrance => Some(self.valley.beside(self.valley.entrance())),
        });
        let mut state = Situation {
            reached: self.board.set_of([from]),
            entered: self.board.set_of([from]),
            sky,
        };
        // Wrong rules need not keep to the true period, so a repeat is found as in Brent's method:
        // by comparing with a state that is kept for twice as long each time.
        let mut kept = state.clone();
        let period = self.rules.period.of_the_visited(self.valley.size());
        let mut visited = vec![state.reached.clone()];
        // Keeping sets, or moving blizzards one by one, takes more than a pass over the words.
        let is_heavy = period.is_some() || self.rules.merging != Merging::Never;
        let work = (self.board.words as u64 + 16) * if is_heavy { 4 } else { 1 };
        for taken in 1_u64.. {
            self.allowance = self.allowance.checked_sub(work).ok_or(taken)?;
            let after = self.wind.after(&state.sky);
            let before = std::mem::replace(&mut state.sky, after);
            let mut arrivals = self.arrivals(&state.reached, [&before, &state.sky], &shelter);
            if self.rules.enters_once {
                arrivals[..4].iter_mut().for_each(|moved| *moved = moved.clone() - &state.entered);
                state.entered = arrivals.iter().fold(state.entered, |all, more| all | more);
            }
            state.reached = arrivals[1..].iter().fold(arrivals[0].clone(), |all, more| all | more);
            if let Some(phase) = period.map(|period| (taken % u64::from(period)) as usize) {
                visited.resize_with(visited.len().max(phase + 1), || self.board.set_of([]));
                state.reached = state.reached - &visited[phase];
                visited[phase] = visited[phase].clone() | &state.reached;
            }
            if let Some(history) = &mut self.history {
                history.push(arrivals);
            }
            if self.board.holds(&state.reached, to) {
                return Ok(Some((taken, [before, state.sky])));
            } else if state.reached.is_empty() || (period.is_none() && state == kept) {
                break;
            } else if taken.is_power_of_two() {
                kept = state.clone();
            }
        }
        Ok(None)
    }

    /// The cells that each move, and waiting, can lead to in one minute from the cells `reached`.
    /// `before` and `after` are the blizzards at that minute's start and end, and the cells in
    /// `shelter` count as always clear.
    fn arrivals(&self, reached: &Cells, [before, after]: [&Sky; 2], shelter: &Cells) -> Arrivals {
        let checked = match self.rules.timing {
            Timing::AtItsEnd | Timing::AMinuteLater => after,
            Timing::AtItsStart => before,
        };
        let clear =
            checked.planes.iter().fold(self.ground.clone(), |clear, plane| clear - plane) | shelter;

        // The cells that a move may enter. Opposite headings are neighbours in the list.
        let open: [Cells; 4] = std::array::from_fn(|way| match self.rules.bars_trading_places {
            false => clear.clone(),
            true => {
                let entered_from_inside =
                    self.board.moved(&(self.ground.clone() - &self.gaps), HEADINGS[way].1);
                clear.clone() - &(entered_from_inside & &before.planes[way ^ 1])
            }
        });
        let stuck = || {
            let can_leave = |way: usize| self.board.moved(&open[way], CHOICES[way ^ 1]);
            (0..4).fold(reached.clone(), |stuck, way| stuck - &can_leave(way))
        };
        let waiting = match self.rules.waiting {
            Waiting::Freely | Waiting::EvenInABlizzard => reached.clone(),
            Waiting::Never => self.board.set_of([]),
            Waiting::InGaps => reached.clone() & &self.gaps,
            Waiting::WhenStuck => stuck(),
            Waiting::InGapsOrWhenStuck => (reached.clone() & &self.gaps) | &stuck(),
        };
        let [right, left, down, up] =
            [0, 1, 2, 3].map(|way| self.board.moved(reached, CHOICES[way]) & &open[way]);
        let waiting = waiting & &clear;
        let stays = self.rules.waiting == Waiting::EvenInABlizzard;
        [right, left, down, up, if stays { waiting | &stuck() } else { waiting }]
    }

    /// If a route is wanted, adds to it the steps of the leg that began at minute `departure` and
    /// has just ended in `to`. `counted` is how many minutes the program counts for that leg.
    fn trace_back(&mut self, to: Point, departure: u64, counted: u64) {
        let Some(history) = self.history.as_mut().map(std::mem::take) else { return };
        let (mut cell, start) = (to, self.steps.len());
        for (minute, arrivals) in history.iter().enumerate().rev() {
            self.steps.push(Step::new(cell, departure + counted.min(minute as u64 + 1)));
            let choice = arrivals.iter().rposition(|cells| self.board.holds(cells, cell));
            cell = cell - choice.map_or(Point::ORIGIN, |choice| CHOICES[choice]);
        }
        self.steps[start..].reverse();
    }
}
