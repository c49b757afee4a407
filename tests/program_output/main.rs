//! The check of a program's output, against generated programs and against written examples.

mod examples;
mod oracle;
mod student;
mod styles;
