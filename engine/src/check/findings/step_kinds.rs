//! Which kind of step the program gets wrong, where no known mistake gives its numbers.
//!
//! A kind *accounts for* a program if each of the program's numbers lies between the right answer
//! and the kind's answer, ends included. So a bug that is narrower than every kind is still found.
//! Of the kinds that account for a program, the best gives the most numbers exactly.

use std::rc::Rc;

use common::authoring::step_kinds::{StepKind, Way};
use common::mistake::Mistake;
use common::{Budget, Part, Route};
use itertools::{Itertools, iproduct};

use super::candidates::{failing_parts, said};
use crate::check::log::{Attempt, Failure, How, Log};
use crate::diagnose::case::Case;
use crate::printed::may_mean_no_route;

/// A wide kind accounts for nearly anything. So a kind is reported only if the program has given at
/// least this many wrong numbers, and the kind gives two in three of all its numbers exactly.
const LEAST_WRONG: usize = 8;
/// The kind must also give this many of the wrong numbers exactly, and one in three of them. "No
/// route" does not count, since barring any of many kinds of step leaves no route.
const LEAST_HITS: usize = 5;
/// How many of the best kinds may be reported. Each is tried on the inputs of real size, which takes
/// long, until one accounts for those too.
const FINALISTS: usize = 4;
/// The most kinds that are compared with each other, the finalists included.
const MOST_COMPARED: usize = 12;
/// The most states that one search may expand: enough for an input of real size.
const BUDGET: Budget = Budget::new(3_000_000);

/// What the program printed for one part of one input.
struct Printed {
    attempt: Rc<Attempt>,
    part: Part,
    /// `None` for no route, and for a program that crashed or hung, as it may where it finds none.
    number: Option<u64>,
}

/// How one kind of step has fared against the program's numbers so far.
#[derive(Clone)]
pub struct Record {
    pub kind: StepKind,
    /// How many of the program's numbers the kind has been held against, and how many of those were
    /// wrong answers.
    pub numbers: usize,
    pub wrong: usize,
    /// How many of those numbers the kind does not give exactly.
    pub inexact: usize,
    /// The wrong answers that the kind gives exactly, other than "no route".
    pub hits: Vec<(Rc<Attempt>, Part)>,
}

/// The kinds of step that may account for the program.
#[derive(Default)]
pub struct StepKinds {
    /// The parts in which the program is wrong. The other may have code of its own.
    pub parts: Vec<Part>,
    /// The kinds that have not been ruled out, each held against the first few of `printed`.
    records: Vec<Record>,
    /// The program's numbers for inputs below real size.
    printed: Vec<Printed>,
    /// The serial number of the first attempt that has not yet been taken from the log.
    next_serial: usize,
}

/// A kind of step that accounts for the program, and where it shows on one failing input.
pub struct Lead {
    pub record: Record,
    /// Whether the kind gives every number exactly, and there is no failure of any other sort.
    pub is_certain: bool,
    /// The simplest failure whose number the kind gives exactly.
    pub failure: Failure,
    /// On that input, the program's route if it takes such steps, or else a best route.
    pub route: Route,
    /// The index of that route's first step of the kind.
    pub step: usize,
}

impl Lead {
    /// The known mistake that the kind of step is a form of, if the kind gives every number exactly.
    pub fn mistake(&self) -> Option<Mistake> {
        self.record.kind.mistake.filter(|_| self.is_certain)
    }
}

impl Printed {
    fn is_wrong(&self) -> bool {
        self.number.map(i128::from) != self.attempt.expected(self.part)
    }
}

impl Record {
    /// Holds the kind against one more number, and says whether it still accounts for the program.
    fn accounts_for(&mut self, printed: &Printed) -> bool {
        let (case, number) = (&printed.attempt.case, printed.number);
        let Ok(Some(right)) = case.answer(printed.part) else { return false };
        let limit = number.map_or(far_above(right), |number| number.max(right));
        let Some(answer) = answer(case, printed.part, &self.kind, limit) else { return false };
        self.numbers += 1;
        self.wrong += usize::from(printed.is_wrong());
        self.inexact += usize::from(answer != number);
        if answer == number && number.is_some_and(|number| number != right) {
            self.hits.push((Rc::clone(&printed.attempt), printed.part));
        }
        let [answer, number] = [answer, number].map(|it| it.unwrap_or(u64::MAX));
        (answer.min(right)..=answer.max(right)).contains(&number)
    }

    fn is_convincing(&self) -> bool {
        self.wrong >= LEAST_WRONG
            && 3 * self.inexact <= self.numbers
            && self.hits.len() >= LEAST_HITS.max(self.wrong / 3)
    }
}

impl StepKinds {
    /// Begins with every kind that could give the program's simplest wrong number.
    pub fn new(log: &Log) -> Option<Self> {
        let mut kinds = Self { parts: failing_parts(log), ..Self::default() };
        let all = kinds.printed_in(log, log.attempts(), Way::Takes);
        let wrong = all.iter().filter(|it| it.is_wrong());
        let first = wrong.min_by_key(|it| (it.number.is_none(), it.attempt.case.extent()))?;
        let is_low =
            first.number.is_some_and(|it| Some(it.into()) < first.attempt.expected(first.part));
        let way = if is_low { Way::Takes } else { Way::Misses };

        // A part with no search, such as the cave's sum, can be wrong only for a wrong map.
        let wrong_rules = first.attempt.case.input.puzzle.extras().wrong_rules?;
        kinds.parts.iter().try_for_each(|&part| wrong_rules.steps(part).map(drop))?;
        let record = |kind| Record { kind, numbers: 0, wrong: 0, inexact: 0, hits: Vec::new() };
        let found = wrong_rules.steps(first.part)?.kinds(way, BUDGET);
        kinds.records = found.into_iter().map(record).collect();
        (!first.attempt.case.is_real_size()).then_some(kinds)
    }

    /// The numbers in some `attempts`, with the wrong ones first and then the smallest inputs'. For
    /// kinds of this `way` that can leave no route, a crash or a hang counts as "no route".
    fn printed_in<'a>(
        &self,
        log: &Log,
        attempts: impl Iterator<Item = &'a Rc<Attempt>>,
        way: Way,
    ) -> Vec<Printed> {
        let printed = iproduct!(attempts, &self.parts).filter_map(|(attempt, &part)| {
            let said =
                if way == Way::Misses { said(log, attempt, part) } else { log.got(attempt, part) }?;
            let number = said.filter(|_| !may_mean_no_route(said)).map(|it| it as u64);
            Some(Printed { attempt: Rc::clone(attempt), part, number })
        });
        printed.sorted_by_key(|it| (!it.is_wrong(), it.attempt.case.extent())).collect()
    }

    /// The best few kinds by the log's inputs below real size, and then the best of each other idea
    /// (see [`StepKind::main_fact`]). The list is cut short if the time runs out. Most kinds soon
    /// fall behind, so only the one that looks best is taken further each time.
    pub fn best(&mut self, log: &Log, has_time: &dyn Fn() -> bool) -> Vec<Record> {
        let Some(way) = self.records.first().map(|it| it.kind.way) else { return Vec::new() };
        let new =
            log.attempts().filter(|it| it.serial >= self.next_serial && !it.case.is_real_size());
        self.printed.extend(self.printed_in(log, new, way));
        self.next_serial = log.all().last().map_or(0, |last| last.serial + 1);

        let mut best = Vec::<Record>::new();
        let is_wanted = |it: &Record, best: &[Record]| {
            let is_a_new_idea = best.iter().all(|other| other.kind.main_fact != it.kind.main_fact);
            is_a_new_idea
                || (best.len() < FINALISTS && best.iter().all(|other| other.kind != it.kind))
        };
        while best.len() < MOST_COMPARED
            && let wanted = self.records.iter().positions(|it| is_wanted(it, &best))
            && let Some(at) = wanted.min_by_key(|&at| self.records[at].inexact)
            && has_time()
        {
            let record = &mut self.records[at];
            let (inexact, mut accounts) = (record.inexact, true);
            while accounts && record.inexact == inexact && record.numbers < self.printed.len() {
                accounts = record.accounts_for(&self.printed[record.numbers]);
            }
            if !accounts {
                self.records.remove(at);
            } else if record.inexact == inexact {
                best.push(record.clone());
            }
        }
        best
    }

    /// The best kind that accounts for every number in the log, if the evidence is enough.
    pub fn lead(&mut self, log: &Log, has_time: &dyn Fn() -> bool) -> Option<Lead> {
        let finalists =
            self.best(log, has_time).into_iter().take(FINALISTS).filter(Record::is_convincing);
        let record = finalists.into_iter().find_map(|mut record| {
            let large = log.attempts().filter(|it| it.case.is_real_size());
            let large = self.printed_in(log, large, record.kind.way);
            large.iter().all(|it| has_time() && record.accounts_for(it)).then_some(record)
        })?;
        // A bug that is narrower than its kind may fit a mirror image of that kind as well. So the
        // step that is shown must belong to every variation that accounts for the program too.
        let is_a_variation =
            |it: &&Record| record.inexact > 0 && it.kind.main_fact == record.kind.main_fact;
        let accounts = |it: &&Record| {
            let mut wrong = self.printed[it.numbers..].iter().filter(|it| it.is_wrong());
            wrong.all(|printed| !has_time() || Record::clone(it).accounts_for(printed))
        };
        let variations = self.records.iter().filter(is_a_variation).filter(accounts);
        let variations = variations.map(|it| it.kind.clone()).collect_vec();

        // The step would give away the answer to one of the user's own inputs.
        let hits = record.hits.iter().filter(|(it, _)| !(log.options.is_hint && it.is_own()));
        let mut hits =
            hits.rev().sorted_by_key(|(it, part)| (it.case.extent(), part.number())).cloned();
        let ((route, step), attempt, part) = hits.find_map(|(attempt, part)| {
            let steps = attempt.case.input.puzzle.extras().wrong_rules?.steps(part)?;
            Some((steps.example(&record.kind, &variations, BUDGET)?, Rc::clone(&attempt), part))
        })?;
        let only_wrong_answers = log.failures().all(|it| it.how == How::WrongAnswer);
        let is_certain =
            record.inexact == 0 && (record.kind.way == Way::Misses || only_wrong_answers);
        let failure =
            Failure { got: log.got(&attempt, part), attempt, part, how: How::WrongAnswer };
        record.is_convincing().then_some(Lead { record, is_certain, failure, route, step })
    }
}

/// A cost that is so far above the `right` answer that a search which passes it is taken to have no
/// route. Some limit is needed, since the cave has no end, and nor have the valley's minutes.
pub fn far_above(right: u64) -> u64 {
    3 * right + 30
}

/// What a program that gets this `kind` of step wrong prints for a part, where anything above `limit`
/// counts as no route. It is `None` if the search runs over budget.
pub fn answer(case: &Case, part: Part, kind: &StepKind, limit: u64) -> Option<Option<u64>> {
    case.input.puzzle.extras().wrong_rules?.steps(part)?.answer(kind, limit, BUDGET).ok()
}
