//! Finding a breach with a closure, where our days have a referee.

use crate::mistake::{Breach, Evidence};
use crate::{Route, Step};

#[doc(hidden)]
impl Evidence {
    /// Replays a mistaken `route`. `broken_rule` is given each step with the one before it, and
    /// says which of the true rules it breaks.
    pub fn replay(
        route: &Route,
        mut broken_rule: impl FnMut(Option<Step>, Step) -> Option<String>,
    ) -> Self {
        let steps = route.steps();
        let breach = steps.iter().enumerate().find_map(|(index, &step)| {
            let rule = broken_rule(index.checked_sub(1).map(|before| steps[before]), step)?;
            Some(Breach { index, step, rule })
        });
        Self { breach, margins: None }
    }

    /// This evidence, for a route that must end as `rule` says, and does not.
    pub fn or_bad_ending(self, route: &Route, rule: &str) -> Self {
        let last = route.steps().iter().enumerate().next_back();
        let ending = last.map(|(index, &step)| Breach { index, step, rule: rule.to_owned() });
        Self { breach: self.breach.or(ending), ..self }
    }
}
