//! Which kind of step the program gets wrong, where no known mistake gives its numbers.
//!
//! A kind *accounts for* a program if each of the program's numbers lies between the right answer
//! and the kind's answer, ends included. So a bug that is narrower than every kind is still found.
//! Of the kinds that account for a program, the best gives the most numbers exactly.

use std::rc::Rc;

use common::{Budget, Part, Route};
use itertools::{Itertools, iproduct};
use mistakes::Mistake;
use mistakes::step_kinds::{StepKind, Way};

use super::candidates::{failing_parts, said};
use crate::check::log::{Attempt, Failure, How, Log};
use crate::diagnose::case::Case;
use crate::printed::may_mean_no_route;

/// A broad kind of step fits nearly any program. So one is blamed only if the program has given at
/// least this many wrong answers, and it predicts two in three of all the answers exactly.
const LEAST_WRONG: usize = 8;
/// A kind of step is blamed only if it predicts this many of the program's wrong answers exactly,
/// and one in three of them. "No route" does not count, since so many kinds predict it.
const LEAST_HITS: usize = 5;
/// How many of the kinds of step that best fit the program's answers may be reported. Each is tried
/// on the inputs of real size, which takes long, until one fits those too.
const FINALISTS: usize = 4;
/// The most kinds of step that are compared as causes of the program's wrong answers.
const MOST_COMPARED: usize = 12;
/// The most states that one search may expand: enough for an input of real size.
const BUDGET: Budget = Budget::new(3_000_000);

/// What the program printed for one part of one input.
struct Printed {
    attempt: Rc<Attempt>,
    part: Part,
    /// The program's answer. `None` is no route, or a crash or hang, which may mean the same.
    number: Option<u64>,
}

/// How well getting one kind of step wrong has predicted the program's answers so far.
#[derive(Clone)]
pub struct Record {
    pub kind: StepKind,
    /// How many of the program's answers this kind of step has been tested against, and (`wrong`)
    /// how many of those were wrong.
    pub numbers: usize,
    pub wrong: usize,
    /// How many of the program's answers this kind of step has failed to predict exactly.
    pub inexact: usize,
    /// The program's wrong answers that this kind of step predicts exactly, other than "no route".
    pub hits: Vec<(Rc<Attempt>, Part)>,
}

/// The kinds of step, such as "up into the first row", that the user's program may get wrong.
#[derive(Default)]
pub struct StepKinds {
    /// The puzzle's parts that the program gets wrong. A part that is right may use other code.
    pub parts: Vec<Part>,
    /// The kinds of step not yet ruled out, each tested against the first few answers in `printed`.
    records: Vec<Record>,
    /// The answers that the user's program printed for inputs smaller than real ones.
    printed: Vec<Printed>,
    /// The serial number of the first logged run of the program that has not been looked at yet.
    next_serial: usize,
}

/// A kind of step that the user's program seems to get wrong, and an example on a failing input.
pub struct Lead {
    pub record: Record,
    /// Whether the kind of step predicts every answer exactly, and no other failure is unexplained.
    pub is_certain: bool,
    /// The program's simplest failure whose wrong answer the kind of step predicts exactly.
    pub failure: Failure,
    /// The route on the failing input: the program's if it takes illegal steps, or else a best one.
    pub route: Route,
    /// The index in `route` of the first step of the kind that the program gets wrong.
    pub step: usize,
}

impl Lead {
    /// The known mistake that getting this kind of step wrong amounts to, if that is certain.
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
    /// Scores this kind of step on one more of the program's answers, and says whether that lies
    /// between the right answer and the one that the kind predicts, ends included.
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
    /// Begins with every kind of step that could explain the program's simplest wrong answer.
    pub fn new(log: &Log) -> Option<Self> {
        let mut kinds = Self { parts: failing_parts(log), ..Self::default() };
        let all = kinds.printed_in(log, log.attempts(), Way::Takes);
        let wrong = all.iter().filter(|it| it.is_wrong());
        let first = wrong.min_by_key(|it| (it.number.is_none(), it.attempt.case.extent()))?;
        let is_low =
            first.number.is_some_and(|it| Some(it.into()) < first.attempt.expected(first.part));
        let way = if is_low { Way::Takes } else { Way::Misses };

        // A part with no search, such as the cave's sum, can be wrong only for a wrong map.
        let known = mistakes::known(&*first.attempt.case.input.puzzle)?;
        kinds.parts.iter().try_for_each(|&part| known.steps(part).map(drop))?;
        let record = |kind| Record { kind, numbers: 0, wrong: 0, inexact: 0, hits: Vec::new() };
        let found = known.steps(first.part)?.kinds(way, BUDGET);
        kinds.records = found.into_iter().map(record).collect();
        (!first.attempt.case.is_real_size()).then_some(kinds)
    }

    /// The program's answers in some `attempts`: wrong ones first, then by input size. If `way` is
    /// to miss legal steps, which can leave no route, a crash or hang counts as "no route".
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

    /// The few kinds of step that best predict the program's answers below real size, and then the
    /// best with each other [`StepKind::main_fact`]. The list is cut short if the time runs out.
    /// Most kinds soon fall behind, so only the one that looks best is tested further each time.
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

    /// The kind of step that best explains all the program's answers, if the evidence is enough.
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
            let steps = mistakes::known(&*attempt.case.input.puzzle)?.steps(part)?;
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
    mistakes::known(&*case.input.puzzle)?.steps(part)?.answer(kind, limit, BUDGET).ok()
}
