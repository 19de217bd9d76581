//! Evidence on whether a text is a maze, and where its rows and cells are.
