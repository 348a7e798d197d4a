//! Tests of the whole module, on code as learners write it.
