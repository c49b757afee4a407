//! Boards as text, through the public interface.

mod ambiguous;
mod legends;
mod oracle;
mod plain;
mod styles;
mod support;
#[path = "../../src/test_support.rs"]
mod test_support;
mod written;
