//! Putting legs together into a journey, whichever algorithm solves each leg.

pub(crate) mod journey;
