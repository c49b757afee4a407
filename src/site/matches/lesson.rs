//! What each step of the lesson puts on the stage.

/// The query of each slide, in order. Each has a scratch memory in just the state that its step
/// needs, so nothing that happened on the device before can change an answer.
pub const SLIDES: [&str; 10] = [
    "opponent=friend&memory=fresh",
    "memory=fresh",
    "replay=1212-",
    "replay=1212-1212-222-2211",
    "seed=5&practice=random:1000&activity=trick&part=map",
    "seed=5&explore=10&practice=random:1000",
    "seed=5&memory=fresh&activity=comparison",
    "seed=5&memory=fresh&penalty=3&activity=comparison",
    "memory=fresh",
    "memory=fresh",
];
