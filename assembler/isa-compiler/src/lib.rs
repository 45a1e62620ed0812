//! Checks amdlit's instruction set description and turns it into static tables.
