//! The maze generator of Entombed (1982), bit for bit.
