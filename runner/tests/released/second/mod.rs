//! What release 3824582 added.

mod command_line;
mod libraries;
