//! amdlit's result model, with its renderings, baselines and gates.
