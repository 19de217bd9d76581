//! What a user has saved is never lost in silence.
